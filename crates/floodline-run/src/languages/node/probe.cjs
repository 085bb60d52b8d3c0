// Says which Node.js this is, and where it is behind any version manager's shim.
console.log(`${process.version}\nruntime = ${process.execPath}`);
