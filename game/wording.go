package game

import "backpaw/game/internal/online/connect"

// flagWords words the ways out of a failed connection for the command line.
var flagWords = connect.Wording{
	connect.ListenElsewhere:    "choose another address or port with --listen",
	connect.HostOnInternet:     "host with --internet",
	connect.AskForInternetHost: "if the host is on another network, have them use --internet",
	connect.UseRelay:           "have one of you use a TURN server with --relay",
	connect.CheckRelay:         "check --relay",
	connect.ChooseSTUN:         "try another server with --stun",
	connect.WatchInstead:       "you can still watch it, with `backpaw watch`",
}
