//! What the judge and a supervisor say to each other: a line of JSON each way, in turn. A job's
//! first byte carries the descriptors of the program's standard input and output.

use std::io::{self, BufRead, BufReader, IoSlice, IoSliceMut, Write};
use std::mem::MaybeUninit;
use std::os::fd::{BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;

use itertools::Itertools;
use rustix::io::{FdFlags, fcntl_setfd, retry_on_intr};
use rustix::net::{
    RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SendAncillaryBuffer,
    SendAncillaryMessage, SendFlags, recvmsg, sendmsg,
};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::super::job::{Job, Report};

#[derive(Serialize, Deserialize)]
pub struct Answer {
    /// Or the number of the system's error.
    pub report: Result<Report, i32>,
    /// Nothing is left of the program, so the supervisor can take another job.
    pub is_free: bool,
}

pub fn send_job(socket: &UnixStream, job: &Job, streams: [BorrowedFd<'_>; 2]) -> io::Result<()> {
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(2))];
    let mut control = SendAncillaryBuffer::new(&mut space);
    control.push(SendAncillaryMessage::ScmRights(&streams));
    // JSON may start with a space.
    let line = [b" ", &*serde_json::to_vec(job)?, b"\n"].concat();
    let sent = retry_on_intr(|| {
        sendmsg(socket, &[IoSlice::new(&line)], &mut control, SendFlags::empty())
    })?;
    (&mut &*socket).write_all(&line[sent..])
}

/// `None` when the judge is gone.
pub fn receive_job(socket: &UnixStream) -> Option<(Job, [OwnedFd; 2])> {
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(2))];
    let mut control = RecvAncillaryBuffer::new(&mut space);
    retry_on_intr(|| {
        recvmsg(socket, &mut [IoSliceMut::new(&mut [0])], &mut control, RecvFlags::empty())
    })
    .ok()?;
    let RecvAncillaryMessage::ScmRights(streams) = control.drain().next()? else { return None };
    let streams: [OwnedFd; 2] = streams.collect_array()?;
    // macOS has no flag that would do this as they arrive.
    streams.iter().try_for_each(|stream| fcntl_setfd(stream, FdFlags::CLOEXEC)).ok()?;
    Some((receive(socket)?, streams))
}

pub fn send_answer(mut socket: &UnixStream, answer: &Answer) -> io::Result<()> {
    socket.write_all(&[&*serde_json::to_vec(answer)?, b"\n"].concat())
}

pub fn receive_answer(socket: &UnixStream) -> Option<Answer> {
    receive(socket)
}

/// The other side says no more until it is answered, so the buffer holds nothing past the line.
fn receive<T: DeserializeOwned>(socket: &UnixStream) -> Option<T> {
    let mut line = Vec::new();
    BufReader::new(socket).read_until(b'\n', &mut line).ok()?;
    serde_json::from_slice(&line).ok()
}
