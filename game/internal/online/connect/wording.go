package connect

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Wording is one front end's words for the remedies that go through its own
// controls. Those that it leaves out are worded plainly.
type Wording map[Remedy]string

// Explain returns err, followed by the way out if it holds a [*Problem].
func (w Wording) Explain(err error) error {
	problem, ok := errors.AsType[*Problem](err)
	if !ok || len(problem.Remedies) == 0 {
		return err
	}
	var ways []string
	for _, remedy := range problem.Remedies {
		ways = append(ways, cmp.Or(w[remedy], problem.plain(remedy)))
	}
	return fmt.Errorf("%w; %s", err, strings.Join(ways, ", or "))
}

// Tell returns a notice as whole sentences.
func (w Wording) Tell(notice Notice) string {
	if notice.Err == nil {
		return notice.Text
	}
	text := w.Explain(notice.Err).Error()
	first, size := utf8.DecodeRuneInString(text)
	return strings.TrimSpace(fmt.Sprintf("%s %c%s.", notice.Text, unicode.ToUpper(first), text[size:]))
}
