//! The system calls behind the Windows runner.
#![allow(unsafe_code)]

use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::process::Child;
use std::time::Duration;
use std::{io, mem, ptr, thread};

use windows_sys::Win32::Foundation::{
    FILETIME, HANDLE, NTSTATUS, RtlNtStatusToDosError, WAIT_TIMEOUT,
};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JOBOBJECTINFOCLASS, JobObjectBasicAccountingInformation,
    JobObjectBasicProcessIdList, JobObjectExtendedLimitInformation, QueryInformationJobObject,
    SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    GetSystemTimes, OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION, WaitForSingleObject,
};

use super::Stop;

// The standard library does not hand out the main thread, which `ResumeThread` would need.
#[link(name = "ntdll", kind = "raw-dylib")]
unsafe extern "system" {
    fn NtResumeProcess(process: HANDLE) -> NTSTATUS;
}

pub struct JobObject(OwnedHandle);

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for the list.
#[repr(C)]
struct ProcessIds {
    assigned: u32,
    listed: u32,
    ids: [usize; 256],
}

impl JobObject {
    pub fn new() -> io::Result<Self> {
        // SAFETY: both arguments are optional, and the new handle is ours alone.
        let handle = unsafe { owned(CreateJobObjectW(ptr::null(), ptr::null())) }?;
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        // The second flag keeps a crash from opening a dialog and waiting there.
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
        // SAFETY: `limits` has the type and the size that its class asks for.
        match unsafe {
            SetInformationJobObject(handle.as_raw_handle(), class, (&raw const limits).cast(), size)
        } {
            0 => Err(io::Error::last_os_error()),
            _ => Ok(Self(handle)),
        }
    }

    pub fn take_and_resume(&self, suspended: &Child) -> io::Result<()> {
        // SAFETY: both handles are open while they are borrowed.
        unsafe {
            if AssignProcessToJobObject(self.0.as_raw_handle(), suspended.as_raw_handle()) == 0 {
                return Err(io::Error::last_os_error());
            }
            match NtResumeProcess(suspended.as_raw_handle()) {
                0.. => Ok(()),
                status => {
                    Err(io::Error::from_raw_os_error(RtlNtStatusToDosError(status).cast_signed()))
                }
            }
        }
    }

    /// Of every process that is or was in the job.
    pub fn cpu(&self) -> Duration {
        let totals = self.totals();
        duration((totals.TotalUserTime + totals.TotalKernelTime).cast_unsigned())
    }

    /// The job's own figure is committed memory, which would charge a large array that is never
    /// touched.
    pub fn largest_resident(&self) -> u64 {
        // SAFETY: `ProcessIds` is all integers, laid out as the class asks.
        let list: ProcessIds = unsafe { self.query(JobObjectBasicProcessIdList) };
        // SAFETY: any number may be asked for, and the new handle is ours alone.
        let open = |&id: &usize| {
            unsafe { owned(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, id as u32)) }.ok()
        };
        let processes = list.ids.iter().take(list.listed as usize).filter_map(open);
        processes.map(|process| memory(&process).PeakWorkingSetSize as u64).max().unwrap_or(0)
    }

    pub fn processes(&self) -> usize {
        self.totals().ActiveProcesses as usize
    }

    fn totals(&self) -> JOBOBJECT_BASIC_ACCOUNTING_INFORMATION {
        // SAFETY: the type is all integers, and is the class's own.
        unsafe { self.query(JobObjectBasicAccountingInformation) }
    }

    /// Gives zeroes on failure.
    ///
    /// # Safety
    /// `T` must be the structure for `class`, and valid with any bytes.
    unsafe fn query<T>(&self, class: JOBOBJECTINFOCLASS) -> T {
        // SAFETY: the caller vouches for `T`, and the call writes no more than its size.
        unsafe {
            let mut answer: T = mem::zeroed();
            let size = size_of::<T>() as u32;
            QueryInformationJobObject(
                self.0.as_raw_handle(),
                class,
                (&raw mut answer).cast(),
                size,
                ptr::null_mut(),
            );
            answer
        }
    }
}

impl Stop for JobObject {
    fn stop(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) };
        // A folder cannot be removed while a dying process still works in it.
        for _ in (0..2000).take_while(|_| self.processes() > 0) {
            thread::sleep(Duration::from_millis(1));
        }
    }
}

pub fn ends_within(child: &Child, time: Duration) -> bool {
    // SAFETY: the handle is open while it is borrowed.
    unsafe { WaitForSingleObject(child.as_raw_handle(), time.as_millis() as u32) != WAIT_TIMEOUT }
}

/// Gives zeroes on failure.
pub fn memory(process: &impl AsRawHandle) -> PROCESS_MEMORY_COUNTERS {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    // SAFETY: the handle is open while it is borrowed, and the call writes no more than the given
    // size.
    unsafe {
        K32GetProcessMemoryInfo(
            process.as_raw_handle(),
            &mut counters,
            size_of_val(&counters) as u32,
        )
    };
    counters
}

/// Summed over all cores, since the machine started.
pub fn machine_idle_time() -> Duration {
    let mut idle = FILETIME::default();
    // SAFETY: the other two figures are optional.
    unsafe { GetSystemTimes(&mut idle, ptr::null_mut(), ptr::null_mut()) };
    duration(u64::from(idle.dwHighDateTime) << 32 | u64::from(idle.dwLowDateTime))
}

/// Windows counts in steps of 100 ns.
fn duration(steps: u64) -> Duration {
    Duration::from_micros(steps / 10)
}

/// # Safety
/// `handle` must be null, or open and owned by nothing else.
unsafe fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    // SAFETY: the caller vouches for a handle that is not null.
    if handle.is_null() {
        Err(io::Error::last_os_error())
    } else {
        Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
    }
}
