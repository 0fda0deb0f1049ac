// A bcryptprimitives.dll that gives Go's runtime two things that Wine 8.0 lacks:
// ProcessPrng, and the socket option SIO_UDP_NETRESET. Only the tests use it.
#include <winsock2.h>
#include <windows.h>

#define UDP_NETRESET 0x9800000F

BOOLEAN NTAPI SystemFunction036(PVOID, ULONG); // RtlGenRandom

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) {
	return SystemFunction036(bytes, (ULONG)count);
}

static int (WINAPI *wineIoctl)(SOCKET, DWORD, void *, DWORD, void *, DWORD, DWORD *, void *, void *);

static int WINAPI lenientIoctl(SOCKET s, DWORD code, void *in, DWORD inSize, void *out, DWORD outSize,
                               DWORD *returned, void *overlapped, void *done) {
	return code == UDP_NETRESET ? 0 : wineIoctl(s, code, in, inSize, out, outSize, returned, overlapped, done);
}

static FARPROC WINAPI findFunction(HMODULE module, LPCSTR name) {
	FARPROC found = GetProcAddress(module, name);
	if (found && !IS_INTRESOURCE(name) && !lstrcmpA(name, "WSAIoctl")) {
		wineIoctl = (void *)found;
		return (FARPROC)lenientIoctl;
	}
	return found;
}

// Go finds WSAIoctl at run time, so the program's import of GetProcAddress is the one to replace.
BOOL WINAPI DllMain(HINSTANCE self, DWORD reason, void *reserved) {
	if (reason != DLL_PROCESS_ATTACH)
		return TRUE;
	char *base = (char *)GetModuleHandleA(NULL);
	IMAGE_NT_HEADERS *headers = (void *)(base + ((IMAGE_DOS_HEADER *)base)->e_lfanew);
	DWORD imports = headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress;
	void *original = GetProcAddress(GetModuleHandleA("kernel32"), "GetProcAddress");
	for (IMAGE_IMPORT_DESCRIPTOR *library = (void *)(base + imports); library->Name; library++)
		for (void **slot = (void *)(base + library->FirstThunk); *slot; slot++)
			if (*slot == original) {
				DWORD before;
				VirtualProtect(slot, sizeof *slot, PAGE_READWRITE, &before);
				*slot = findFunction;
			}
	return TRUE;
}
