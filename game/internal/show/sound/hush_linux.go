package sound

import "github.com/ebitengine/purego"

// hushDriver keeps ALSA from printing a dozen errors on a machine with no sound card.
func hushDriver() {
	alsa, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return
	}
	setHandler, err := purego.Dlsym(alsa, "snd_lib_error_set_handler")
	if err != nil {
		return
	}
	// The handler must be a C function that does nothing with its arguments, as this one doesn't.
	if ignore, err := purego.Dlsym(alsa, "snd_asoundlib_version"); err == nil {
		purego.SyscallN(setHandler, ignore)
	}
}
