// Package browsertest plays the built page in Chromium. Its tests need the build tag browser:
//
//	go test -tags browser ./game/internal/e2e/browsertest
package browsertest
