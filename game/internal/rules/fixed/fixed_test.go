package fixed

import (
	"math/rand/v2"
	"testing"
)

func TestArithmetic(t *testing.T) {
	for name, c := range map[string]struct{ got, want Num }{
		"product":          {Ratio(3, 2).Mul(FromInt(-5)), Ratio(-15, 2)},
		"large product":    {FromInt(180).Mul(FromInt(180)), FromInt(32400)},
		"quotient":         {FromInt(7).Div(FromInt(2)), Ratio(7, 2)},
		"division by zero": {One.Div(0), 0},
		"floor":            {Num(Ratio(-1, 2).Floor()), -1},
		"approach":         {FromInt(5).Approach(0, FromInt(2)), FromInt(3)},
		"arrive":           {One.Approach(0, FromInt(2)), 0},
		"root":             {Ratio(9, 4).Sqrt(), Ratio(3, 2)},
		"negative root":    {(-One).Sqrt(), 0},
		"length":           {V(3000, -4000).Len(), FromInt(5000)},
		"dot":              {V(2, 3).Dot(V(4, -5)), FromInt(-7)},
	} {
		if c.got != c.want {
			t.Errorf("%s: got %d, want %d", name, c.got, c.want)
		}
	}
}

func TestRoundingIsTheSameToLeftAndRight(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 10000 {
		a, b := Num(random.Int32N(1<<22)), Num(1<<10+random.Int32N(1<<22))
		if (-a).Mul(b) != -a.Mul(b) || (-a).Div(b) != -a.Div(b) {
			t.Fatalf("%d and %d round differently when negated", a, b)
		}
	}
}

func TestRootRoundsDown(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 10000 {
		square := random.Int64N(1 << (1 + random.IntN(61)))
		if r := int64(root(square)); r*r > square || (r+1)*(r+1) <= square {
			t.Fatalf("root(%d) = %d", square, r)
		}
	}
}
