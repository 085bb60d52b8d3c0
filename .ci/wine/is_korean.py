"""Fails unless this is a Korean user's Windows, without which the tests would show less."""

import locale
import tempfile

assert locale.getpreferredencoding() == "cp949" and not tempfile.gettempdir().isascii()
