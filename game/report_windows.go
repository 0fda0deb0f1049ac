package game

import "golang.org/x/sys/windows"

func showMessageBox(text string) {
	const style = windows.MB_OK | windows.MB_ICONERROR | windows.MB_SETFOREGROUND
	// If this fails too, there is nowhere left to say so.
	_, _ = windows.MessageBox(0, windows.StringToUTF16Ptr(text), windows.StringToUTF16Ptr("Backpaw - Can't go on"), style)
}
