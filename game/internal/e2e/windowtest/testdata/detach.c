// Runs its one argument as a command line with no console, and exits with its status.
// A double click leaves the game so on Windows, but not under Wine.
#include <windows.h>

int wmain(int count, wchar_t **args) {
	STARTUPINFOW startup = {sizeof startup};
	PROCESS_INFORMATION child;
	DWORD status = 100;
	if (count == 2 && CreateProcessW(NULL, args[1], NULL, NULL, FALSE, DETACHED_PROCESS, NULL, NULL, &startup, &child)) {
		WaitForSingleObject(child.hProcess, INFINITE);
		GetExitCodeProcess(child.hProcess, &status);
	}
	return status;
}
