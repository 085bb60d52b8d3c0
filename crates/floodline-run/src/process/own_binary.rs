//! Starts our own binary in another part, where what ends the judge does not reach it.

use std::process::Command;
use std::{env, io};

/// Our own binary in a group of its own, where a signal for the judge's group does not reach it.
#[cfg(unix)]
pub fn own_binary(part: &str) -> io::Result<Command> {
    use std::os::unix::process::CommandExt;

    let path = env::current_exe()?;
    // Linux can still run a binary that an upgrade has replaced.
    let replaced = cfg!(target_os = "linux") && !path.exists();
    let mut command = Command::new(if replaced { "/proc/self/exe".into() } else { path });
    command.arg(part).process_group(0);
    Ok(command)
}

/// Our own binary away from the console, whose closing would end it.
#[cfg(windows)]
pub fn own_binary(part: &str) -> io::Result<Command> {
    use std::os::windows::process::CommandExt;

    use windows_sys::Win32::System::Threading::DETACHED_PROCESS;

    let mut command = Command::new(env::current_exe()?);
    command.arg(part).creation_flags(DETACHED_PROCESS);
    Ok(command)
}
