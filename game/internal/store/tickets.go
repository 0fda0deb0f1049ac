package store

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"net/netip"
	"path/filepath"
	"time"
)

// ticketLife is the longest that a match can last.
const ticketLife = 24 * time.Hour

// Ticket is what a killed game needs to take its place again. It is kept only
// while that place lasts. Each has a file of its own, and so needs no lock.
type Ticket struct {
	Key     [32]byte           `json:"key"`
	Game    string             `json:"game"`              // a guest's invite, or how a host was started
	Friends [][]netip.AddrPort `json:"friends,omitempty"` // where the other players were

	// Only a host's has these.
	Port        uint16 `json:"port,omitempty"`
	Secret      []byte `json:"secret,omitempty"`
	Certificate []byte `json:"certificate,omitempty"` // with its key, if browsers may join

	Written time.Time `json:"-"`
}

func ticketFolder(folders Folders) string { return filepath.Join(folders.Data, "seats") }

func (t Ticket) path(folders Folders) string {
	digest := sha256.Sum256(t.Key[:])
	return filepath.Join(ticketFolder(folders), hex.EncodeToString(digest[:8]))
}

// Keep stores a ticket, in place of any with its key.
func (t Ticket) Keep(folders Folders) error {
	data, err := json.Marshal(t)
	if err != nil {
		return err
	}
	return Write(t.path(folders), Replace|MakeFolder|Private, Bytes(data))
}

// Drop is best effort: a ticket left behind opens nothing, and expires.
func (t Ticket) Drop(folders Folders) { _ = Remove(t.path(folders)) }

// Tickets returns the tickets, the newest first, and clears out the expired ones.
func Tickets(folders Folders) (tickets []Ticket) {
	files, _ := List(ticketFolder(folders)) // no folder, no tickets
	for _, file := range files {
		path, ticket := filepath.Join(ticketFolder(folders), file.Name()), Ticket{Written: file.ModTime()}
		if time.Since(ticket.Written) > ticketLife {
			_ = Remove(path)
		} else if data, err := ReadSmall(path); err == nil && json.Unmarshal(data, &ticket) == nil {
			tickets = append(tickets, ticket)
		}
	}
	return tickets
}
