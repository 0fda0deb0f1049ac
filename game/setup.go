package game

import (
	"cmp"
	"encoding"
	"errors"
	"fmt"
	"strings"
	"time"

	"backpaw/game/internal/online/connect"
	"backpaw/game/internal/online/room"
	"backpaw/game/internal/replay/script"
	"backpaw/game/internal/rules/quest"
	"backpaw/game/internal/rules/setup"
	"backpaw/game/internal/rules/sim"
	"backpaw/game/internal/store"
	"backpaw/levels"
	"backpaw/net/lag"
	"backpaw/rewind"
)

// roomOptions checks the options, and fills their gaps from the player's settings.
func (o *Options) roomOptions(out *output) (room.Options, error) {
	folders := store.LocateFolders()
	saved, err := store.LoadSettings(folders)
	if err != nil && o.Headless { // a window shows it instead
		out.warn(err.Error())
	}
	if o.Ticks < 0 || o.Ticks > int(setup.MaxTicks) {
		return room.Options{}, misuse("--ticks", fmt.Errorf("%d is not from 0 (no limit) to %d (24 hours)", o.Ticks, setup.MaxTicks))
	}
	options := room.Options{
		Name: cmp.Or(o.Name, saved.Name), Seed: o.Seed, MaxTicks: rewind.Tick(o.Ticks),
		InputDelay: int(saved.Network.InputDelay),
		Network: connect.Options{
			Listen: o.Listen, Private: o.Private, Internet: o.Internet, Web: o.Web, Page: saved.Network.Page,
			NoDirect: o.NoDirect, STUN: o.STUN, Relay: cmp.Or(o.Relay, saved.Network.Relay),
			Lag: lag.Config{Latency: time.Duration(o.Latency), Jitter: time.Duration(o.Jitter), Loss: float64(o.Loss) / 100},
		},
		NoLagFilter: o.NoLagFilter || !saved.Display.LagFilter,
		NoRewind:    o.NoRewind, Bot: o.Bot, Headless: o.Headless, AutoStart: o.Bot || o.Headless,
		Folders: folders, Record: o.Record, Overwrite: o.Force, Build: build(),
		Hooks: out.hooks(),
	}
	if err := (connect.Options{Listen: o.Listen, STUN: o.STUN, Relay: o.Relay}).Check(); err != nil {
		return room.Options{}, usageError{err}
	}
	if o.InputDelay.given {
		options.InputDelay = o.InputDelay.ticks
	}
	if o.Skill != "" {
		if err := options.Skill.UnmarshalText([]byte(o.Skill)); err != nil {
			return room.Options{}, misuse("--skill", err)
		}
	}
	if err := o.checkCounts(); err != nil {
		return room.Options{}, err
	}
	if o.Local != nil {
		options.People = *o.Local
	}
	options.Choice, err = o.choice(folders)
	if err == nil && o.Hard && options.Choice.Arena.IsPuzzle() {
		out.warn("A puzzle is the same on hard.")
	}
	return options, err
}

func (o *Options) choice(folders store.Folders) (choice room.Choice, err error) {
	for _, flag := range []struct {
		name, text string
		value      encoding.TextUnmarshaler
	}{
		{"--mode", o.Mode, &choice.Mode}, {"--scope", o.Scope, &choice.Scope},
		{"--matrix", o.Matrix, &choice.Matrix}, {"--sync", o.Sync, &choice.Sync},
	} {
		if flag.text == "" {
			continue
		}
		if err := flag.value.UnmarshalText([]byte(strings.ToLower(flag.text))); err != nil {
			return choice, misuse(flag.name, err)
		}
	}
	if o.Rules != nil {
		if choice.Version, err = sim.VersionOf(*o.Rules); err != nil {
			return choice, misuse("--rules", err)
		}
	}
	if o.Daily {
		return o.dailyChoice(choice)
	}
	choice.Teams = o.Teams
	if choice.Arena, err = o.arena(&choice.Mode, folders); err != nil {
		return choice, err
	}
	if err := choice.Arena.Validate(); err != nil {
		return choice, err
	}
	switch err := choice.CheckArena(); {
	case choice.Arena.Stage != nil:
		return o.stageChoice(choice)
	case choice.Mode == sim.Quest:
		return choice, misuse("--mode", err)
	case o.Hard:
		return choice, misuse("--hard", errors.New("only a stage has it: add --stage, or for better bots use --skill hard"))
	case err != nil:
		return choice, misuse("--level", err)
	}
	return choice, nil
}

// arena opens what --stage or --level names. The tutorial's arena brings its mode with it.
func (o *Options) arena(mode *sim.Mode, folders store.Folders) (*levels.Arena, error) {
	name := cmp.Or(o.Level, levels.Default)
	switch {
	case o.Stage != "" && o.Level != "":
		return nil, misuse("--level", errors.New("a stage is its own arena: leave out --level or --stage"))
	case o.Stage != "":
		return openStage(o.Stage, folders)
	case *mode == sim.Tutorial:
		name = room.TutorialArena
	case strings.EqualFold(name, room.TutorialArena) && o.Mode == "":
		*mode = sim.Tutorial
	}
	arena, err := levels.Open(name, folders.Arenas)
	if err != nil && !namesAMap(name, folders) {
		if stage, found := quest.Find(name); found {
			return stage.Arena, nil
		}
	}
	return arena, err
}

// ignoreMatchFlags tells a guest that what it asked for is the host's to decide.
func (o *Options) ignoreMatchFlags(out *output) {
	if cmp.Or(o.Level, o.Stage, o.Mode, o.Scope, o.Matrix, o.Sync) != "" || o.Hard || o.Daily || o.Rules != nil || o.Seed != nil || o.Ticks != 0 ||
		o.Players != nil || o.Bots != 0 || o.Teams {
		out.warn("The host decides the match, so --rules, --level, --stage, --hard, --daily, --mode, --scope, --matrix, --sync, --seed, --ticks, --players, --bots and --teams are ignored here.")
		o.Level, o.Stage, o.Hard, o.Daily, o.Rules, o.Players = "", "", false, false, nil, nil
	}
}

// readScript returns nil if there is none, and warns of what it can't be exact about.
func (p PlayOptions) readScript(options Options, base room.Options) (*script.Script, error) {
	if p.Script == "" {
		return nil, nil
	}
	rules := base.Choice.RulesFor(len(base.Seated()))
	buttons, err := script.Read(p.Script, max(int(rules.Players), room.UsualPlayers))
	if err != nil {
		return nil, err
	}
	out := options.output()
	if options.InputDelay.ticks > 0 {
		out.warn("A script's ticks are exact, so --input-delay is ignored here.")
	}
	if rules.Players == 1 && buttons.Pressed(1) != 0 {
		out.warn("This match has no second panda, so the script's second inputs are ignored. To hold two buttons, add their values.")
	}
	for seat := range sim.Seat(rules.Players) {
		if unheeded := buttons.Pressed(seat) &^ rules.Buttons(); unheeded != 0 {
			out.warn(fmt.Sprintf("Rules %d has no %s, so %s's is ignored.", rules.Version, strings.Join(unheeded.Names(), " or "), seat.Name()))
		}
	}
	return buttons, nil
}
