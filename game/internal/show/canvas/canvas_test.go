package canvas

import (
	"flag"
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func colorAt(p *Picture, x, y int) Color {
	c := p.Image.RGBAAt(x, y)
	return Color(c.R)<<24 | Color(c.G)<<16 | Color(c.B)<<8 | Color(c.A)
}

// coverage returns how many pixels' worth of paint a picture holds, and where.
func coverage(p *Picture) (area float64, bounds image.Rectangle) {
	for y := range p.Image.Rect.Dy() {
		for x := range p.Image.Rect.Dx() {
			if alpha := p.Image.RGBAAt(x, y).A; alpha > 0 {
				area += float64(alpha) / 255
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return area, bounds
}

func TestShapesCoverTheirAreaAtAnyScale(t *testing.T) {
	center := Pt(640.3, 360.7)
	square := &Sprite{Rect{-20, -20, 40, 40}, func(p *Painter) { p.Fill(Rounded(Rect{-20, -20, 40, 40}, 0), White) }}
	shapes := map[string]struct {
		draw func(Canvas)
		area float64
	}{
		"box":     {func(c Canvas) { c.Box(Around(center, 200, 100), 0, Red) }, 200 * 100},
		"rounded": {func(c Canvas) { c.Box(Around(center, 200, 100), 40, Red) }, 200*100 - (4-math.Pi)*40*40},
		"border":  {func(c Canvas) { c.Border(Around(center, 200, 100), 4, 4, Red) }, 200*100 - 192*92},
		"circle":  {func(c Canvas) { c.Circle(center, 50, Red) }, math.Pi * 50 * 50},
		"ring":    {func(c Canvas) { c.Ring(center, 100, 6, Red) }, 2 * math.Pi * 100 * 6},
		"arc":     {func(c Canvas) { c.Arc(center, 100, 6, 0.25, Red) }, math.Pi / 2 * 100 * 6},
		"line":    {func(c Canvas) { c.Line(center, center.Add(Pt(120, 160)), 5, Red) }, 200 * 5},
		"sprite":  {func(c Canvas) { c.Sprite(square, At(center).Turn(0.1).Scale(-2, 1), Red) }, 80 * 40},
		"faded":   {func(c Canvas) { c.Fade(0.5).Ring(center, 100, 6, Red) }, math.Pi * 100 * 6},
		"clipped": {func(c Canvas) { c.Clip(Rect{0, 0, 640, 720}).Circle(center, 100, Red) }, math.Pi * 100 * 100 / 2},
	}
	for name, shape := range shapes {
		for _, scale := range []float64{0.5, 1, 1.25} {
			picture := NewPicture(int(Width*scale), int(Height*scale))
			picture.Draw(shape.draw)
			if got, _ := coverage(picture); math.Abs(got/(shape.area*scale*scale)-1) > 0.03 {
				t.Errorf("%s at scale %v covers %.0f pixels, want %.0f", name, scale, got, shape.area*scale*scale)
			}
		}
	}
}

func TestEdgesStaySharpWhenEnlarged(t *testing.T) {
	picture := NewPicture(Width, Height)
	picture.Draw(func(c Canvas) { c.Zoom(Pt(640, 360), 12).Circle(Point{}, 20, White) })
	soft := 0
	for x := range 640 {
		if alpha := colorAt(picture, x, 400) & 0xff; alpha > 8 && alpha < 247 {
			soft++
		}
	}
	if soft > 2 {
		t.Errorf("the edge is %d pixels wide", soft)
	}
}

func TestTheStageIsCentredAndFitted(t *testing.T) {
	NewPicture(640, 720).Draw(func(c Canvas) {
		if got, want := c.Bounds(), (Rect{0, -360, 1280, 1440}); got != want {
			t.Errorf("bounds are %v, want %v", got, want)
		}
		if got := c.FromPixels(320, 360); got != Pt(640, 360) {
			t.Errorf("the middle pixel is at %v", got)
		}
		if got := c.Viewport(Rect{640, 0, 640, 360}).FromPixels(320, 180); got != (Point{}) {
			t.Errorf("a viewport's corner is at %v", got)
		}
	})
}

func TestTextIsAsWideAsMeasured(t *testing.T) {
	for _, text := range []string{"HAMBURGH", "Żółć Привет", "日本語", "H\u200d\x00H", "H\xffH"} {
		picture := NewPicture(Width, Height)
		picture.Draw(func(c Canvas) { c.Text(text, Pt(640, 360), TextStyle{Size: 30, Color: Fur, Align: Center}) })
		_, got := coverage(picture)
		half := TextWidth(text, 30) / 2
		if math.Abs(float64(got.Min.X)-(640-half)) > 5 || math.Abs(float64(got.Max.X)-(640+half)) > 5 {
			t.Errorf("%q covers %v, want 640 ± %.0f", text, got, half)
		}
	}
	if TextWidth("H\u200d\x00H", 30) != TextWidth("HH", 30) {
		t.Error("invisible letters take up room")
	}
}

func TestLongTextIsCut(t *testing.T) {
	picture := NewPicture(Width, Height)
	picture.Draw(func(c Canvas) {
		c.Text(strings.Repeat("W", 500), Pt(100, 100), TextStyle{Size: 20, Color: Fur, MaxWidth: 200})
	})
	if _, got := coverage(picture); got.Max.X > 300 || got.Max.X < 270 {
		t.Errorf("the text ends at %d, want just under 300", got.Max.X)
	}
}

func TestWrapLosesNothingAndFits(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOf(rapid.RuneFrom([]rune("aWi日é  \n"))).Draw(t, "text")
		width := rapid.Float64Range(0, 200).Draw(t, "width")
		lines := Wrap(text, 20, width)
		for _, line := range lines {
			if TextWidth(line, 20) > width+1e-6 && len([]rune(line)) > 1 {
				t.Fatalf("%q is too wide", line)
			}
		}
		letters := func(s string) string { return strings.Join(strings.Fields(s), "") }
		if letters(strings.Join(lines, "")) != letters(text) {
			t.Fatalf("the lines are %q", lines)
		}
	})
	if got := Wrap("one two three", 20, TextWidth("one two t", 20)); !slices.Equal(got, []string{"one two", "three"}) {
		t.Errorf("the lines are %q", got)
	}
}

func TestAFullAtlasStartsAfreshAndStaysBounded(t *testing.T) {
	picture := NewPicture(128, 72)
	picture.Draw(func(c Canvas) {
		for x := range 40 {
			bounds := Rect{0, 0, 9000, 9000}
			sprite := &Sprite{bounds, func(p *Painter) { p.Fill(Rounded(Rect{0, 0, 20, 100}, 0), Blue) }}
			c.Sprite(sprite, At(Pt(float64(20*x), 0)), White)
		}
	})
	for x := range 40 {
		if colorAt(picture, 2*x, 5)&0xff < 128 {
			t.Fatalf("sprite %d is lost", x)
		}
	}
	if side := picture.screen.atlas.texture.Pixels.Rect.Dx(); side != maxAtlasSide {
		t.Errorf("the atlas is %d wide, want %d", side, maxAtlasSide)
	}
}

func TestALayerIsPaintedOnceForEachSettledSize(t *testing.T) {
	paints := 0
	layer := &Layer{Paint: func(p *Painter, _ Rect) {
		paints++
		p.Fill(Rounded(Rect{200, 200, 400, 200}, 0), Gold)
	}}
	draw := func(width, times int) {
		picture := NewPicture(width, width*Height/Width)
		for range times {
			picture.Draw(func(c Canvas) { c.Layer(layer, c.Bounds()) })
		}
		if inside, outside := colorAt(picture, width/4, width/4), colorAt(picture, 1, 1); inside != Gold || outside != 0 {
			t.Errorf("at width %d it is %08x inside and %08x outside", width, inside, outside)
		}
	}
	draw(320, 20)
	for width := 330; width < 400; width += 10 {
		draw(width, 2) // a window's edge is being dragged
	}
	draw(400, 20)
	if paints != 2 {
		t.Errorf("it was painted %d times, want 2", paints)
	}
}

func TestARippleChangesOnlyWhatItReaches(t *testing.T) {
	layer := &Layer{Opaque: true, Paint: func(p *Painter, area Rect) { p.Fill(Rounded(area, 0), Night) }}
	picture := NewPicture(320, 180)
	picture.Draw(func(c Canvas) {
		c.RippledLayer(layer, c.Bounds(), [MaxRipples]Ripple{1: {Center: Pt(40, 360), Radius: 200, Strength: 1, Color: Red}})
	})
	if near, corner := colorAt(picture, 12, 90), colorAt(picture, 55, 135); near>>24 < 100 || corner != Night {
		t.Errorf("it is %08x near the centre, and %08x out of reach", near, corner)
	}
}
