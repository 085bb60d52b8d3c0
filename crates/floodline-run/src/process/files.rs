//! A run's input and output. They are files, since pipes can deadlock and cannot be mapped or
//! reopened.

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::Path;

use floodline_base::program::{Ending, Request, Run};
use floodline_base::{Failure, Result};

use super::temporary;

/// No folder lists these, and the system removes them however we end.
pub struct Streams {
    pub input: File,
    pub output: File,
}

impl Streams {
    pub fn new(input: &[u8]) -> Result<Self> {
        Ok(Self { input: nameless_file(input)?, output: nameless_file(b"")? })
    }

    pub fn read_output(&self, cap: u64) -> Result<(Vec<u8>, bool)> {
        read_up_to(&self.output, cap).map_err(|it| Failure::reading(&temporary::folder(), &it))
    }
}

pub fn put(folder: &Path, files: &[(&str, &[u8])]) -> io::Result<()> {
    files.iter().try_for_each(|(name, bytes)| fs::write(folder.join(name), bytes))
}

/// Adds the files that the request wants from the run's folder.
pub fn with_wanted(mut run: Run, folder: &Path, request: &Request<'_>) -> Result<Run> {
    for path in request.wanted_files.iter().map(|name| folder.join(name)) {
        let read = || File::open(&path).and_then(|it| read_up_to(&it, request.caps.output_bytes));
        let (bytes, cut) = match path.is_file() {
            true => read().map_err(|error| Failure::reading(&path, &error))?,
            false => Default::default(),
        };
        // A program that prints its answer may keep any log beside it.
        if cut && run.output.is_empty() {
            run.ending = Ending::TooMuchOutput;
        }
        run.files.push(bytes);
    }
    Ok(run)
}

/// The bytes, and whether there are more.
pub fn read_up_to(mut file: &File, cap: u64) -> io::Result<(Vec<u8>, bool)> {
    let length = file.metadata()?.len();
    let mut bytes = Vec::with_capacity(length.min(cap) as usize);
    file.rewind()?;
    file.take(cap).read_to_end(&mut bytes)?;
    // There a program's library turns each line feed into CRLF, and on the site it does not.
    if cfg!(windows) {
        let pairs = bytes.iter().zip(bytes.iter().skip(1).chain([&0]));
        bytes = pairs.filter(|pair| *pair != (&b'\r', &b'\n')).map(|(byte, _)| *byte).collect();
    }
    Ok((bytes, length > cap))
}

fn nameless_file(content: &[u8]) -> Result<File> {
    let create = || {
        let mut file = tempfile::tempfile_in(temporary::folder())?;
        file.write_all(content)?;
        file.rewind()?;
        Ok(file)
    };
    create().map_err(|error| temporary::unwritable(&error))
}
