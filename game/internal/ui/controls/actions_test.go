package controls

import (
	"reflect"
	"testing"

	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/store"
)

func TestEveryButtonAndEveryStoredBindingHasOneAction(t *testing.T) {
	var bindings store.Bindings
	var buttons sim.Buttons
	for action := range Actions {
		if len(action.in(&bindings)) > 0 || buttons&actions[action].button != 0 {
			t.Errorf("%v shares its binding or its button", action)
		}
		*action.list(&bindings), buttons = []string{"taken"}, buttons|actions[action].button
	}
	if stored := reflect.TypeOf(bindings).NumField(); buttons != sim.AllButtons || stored != int(Actions) {
		t.Errorf("%d actions cover the buttons %b, and %d bindings are stored", Actions, buttons, stored)
	}
}
