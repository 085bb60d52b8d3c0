//! A run's input and output. They are files, since pipes can deadlock and cannot be mapped or
//! reopened.

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use floodline_base::{Failure, Result};

use super::scratch::Scratch;
use super::{Launch, temporary};

pub struct Files {
    pub input: File,
    pub output: File,
    /// Where a program that prints nothing may have put its answer.
    other_outputs: Vec<PathBuf>,
    // Last, so that the files are closed before their folder is removed.
    scratch: Option<Scratch>,
}

impl Files {
    pub fn new(launch: &Launch, input: &[u8]) -> Result<Self> {
        if launch.folder.is_some() {
            return Self::anonymous(input);
        }
        let scratch = Scratch::new()?;
        if launch.has_streams_only {
            return Ok(Self { scratch: Some(scratch), ..Self::anonymous(input)? });
        }
        let within = |name: &str| scratch.path().join(name);
        let path = within("input.txt");
        fs::write(&path, input).map_err(|error| temporary::unwritable(&error))?;
        let (own_input, own_output) =
            launch.contest_files.as_ref().map(|own| (&*own.input, &*own.output)).unzip();
        if let Some(own) = own_input.map(within).filter(|own| *own != path) {
            let placed = fs::hard_link(&path, &own).or_else(|_| fs::write(&own, input));
            placed.map_err(|error| Failure::writing(&own, &error))?;
        }
        Ok(Self {
            input: File::open(&path).map_err(|error| Failure::reading(&path, &error))?,
            output: nameless_file(b"")?,
            other_outputs: own_output.into_iter().chain(["output.txt"]).map(within).collect(),
            scratch: Some(scratch),
        })
    }

    /// Files that no folder lists, and that the system removes however we end.
    pub fn anonymous(input: &[u8]) -> Result<Self> {
        Ok(Self {
            input: nameless_file(input)?,
            output: nameless_file(b"")?,
            other_outputs: Vec::new(),
            scratch: None,
        })
    }

    pub fn folder(&self) -> Option<&Path> {
        self.scratch.as_ref().map(Scratch::path)
    }

    /// The output up to `cap` bytes, and whether there was more.
    pub fn read_output(&self, cap: u64) -> Result<(Vec<u8>, bool)> {
        let read = |mut file: &File| -> io::Result<_> {
            let mut bytes = Vec::new();
            file.rewind()?;
            file.take(cap).read_to_end(&mut bytes)?;
            Ok((bytes, file.metadata()?.len() > cap))
        };
        let printed =
            read(&self.output).map_err(|error| Failure::reading(&temporary::folder(), &error))?;
        if !printed.0.is_empty() {
            return Ok(printed);
        }
        let written =
            |path: &&PathBuf| fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0);
        match self.other_outputs.iter().find(written) {
            Some(path) => File::open(path)
                .and_then(|file| read(&file))
                .map_err(|error| Failure::reading(path, &error)),
            None => Ok(printed),
        }
    }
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
