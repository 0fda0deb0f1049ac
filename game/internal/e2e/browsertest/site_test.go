//go:build browser

package browsertest

import (
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"backpaw/game/internal/e2e/testbed"
)

func TestMain(m *testing.M) { testbed.Main(m) }

var buildPage = sync.OnceValues(func() (string, error) {
	path := filepath.Join(filepath.Dir(testbed.Game), "backpaw.html")
	if output, err := exec.Command("go", "run", "backpaw/game/webpage", "--out", path).CombinedOutput(); err != nil {
		return "", fmt.Errorf("building the page: %w\n%s", err, output)
	}
	return path, nil
})

// pageFile returns the path of the page, which is built once for all tests.
func pageFile(t *testing.T) string {
	t.Helper()
	path, err := buildPage()
	must(t, err)
	return path
}

func pageBytes(t *testing.T) []byte {
	t.Helper()
	page, err := os.ReadFile(pageFile(t))
	must(t, err)
	return page
}

// onDisk returns the page's file: address.
func onDisk(t *testing.T) string {
	t.Helper()
	return "file://" + filepath.ToSlash(pageFile(t))
}

// site is a static site on loopback, with a page in a folder.
type site struct {
	origin  string
	address string // of the page

	mutex sync.Mutex
	asked []string
}

const sitePath = "/games/backpaw.html"

// plainHost is loopback under a name that the browser doesn't trust as it does 127.0.0.1.
const plainHost = "plain.test"

// onHTTPS serves the page, under a certificate that the browser is told to accept.
func onHTTPS(t *testing.T) *site {
	t.Helper()
	return serve(t, pageBytes(t), true)
}

// onPlainHTTP serves the page where it is no secure context.
func onPlainHTTP(t *testing.T) *site {
	t.Helper()
	return serve(t, pageBytes(t), false)
}

func serve(t *testing.T, page []byte, secure bool) *site {
	s := new(site)
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.mutex.Lock()
		s.asked = append(s.asked, r.URL.String())
		s.mutex.Unlock()
		w.Header().Set("Content-Type", "text/html; charset=iso-8859-1") // the page must not depend on it
		_, _ = w.Write(page)
	}))
	server.Config.ErrorLog = log.New(io.Discard, "", 0) // the browser drops its first handshake
	t.Cleanup(server.Close)
	if secure {
		server.StartTLS()
		s.origin = server.URL
	} else {
		server.Start()
		s.origin = "http://" + plainHost + server.URL[len("http://127.0.0.1"):]
	}
	s.address = s.origin + sitePath
	return s
}

// requests returns the paths that the site was asked for.
func (s *site) requests() []string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.Clone(s.asked)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
