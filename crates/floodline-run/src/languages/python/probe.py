"""Says which Python this is, and where it is behind any version manager's shim."""

import sys

print(*sys.version_info[:3], sep=".")
print("runtime =", sys.executable)
