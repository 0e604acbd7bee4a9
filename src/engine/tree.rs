//! A child process with all that it starts. They end when the [`Tree`] is dropped, and also when
//! this program dies, however it does.

#[cfg(unix)]
pub(super) use unix::Tree;
#[cfg(windows)]
pub(super) use windows::Tree;

#[cfg(unix)]
mod unix {
    use std::{
        io,
        os::unix::process::CommandExt,
        process::{Child, Command, Stdio},
    };

    /// Waits for the end of its input, which only this program holds open, and kills its group.
    const GUARD_SCRIPT: &str = "trap '' HUP INT TERM; read -r line; kill -s KILL 0";

    /// A process group. Ctrl+C at the terminal does not reach it, so no engine is blamed for that.
    pub(in crate::engine) struct Tree {
        /// The group's leader. Until it is waited for, no other group can take its number.
        guard: Child,
    }

    impl Tree {
        pub(in crate::engine) fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
            let mut guard = Command::new("/bin/sh");
            guard.args(["-c", GUARD_SCRIPT]).process_group(0);
            guard.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
            let guard = guard.spawn().map_err(|error| {
                io::Error::other(format!("/bin/sh, which watches over it, did not start: {error}"))
            })?;
            let tree = Self { guard };
            let child = command.process_group(tree.group()).spawn()?;
            Ok((child, tree))
        }

        fn group(&self) -> libc::pid_t {
            self.guard.id().cast_signed()
        }
    }

    impl Drop for Tree {
        fn drop(&mut self) {
            // SAFETY: the call takes no pointers, and the group is the one that `spawn` made.
            if unsafe { libc::killpg(self.group(), libc::SIGKILL) } != 0 {
                tracing::debug!(error = %io::Error::last_os_error(), "no process group to end");
            }
            if let Err(error) = self.guard.wait() {
                tracing::warn!(%error, "cannot wait for an engine's guard");
            }
        }
    }
}

#[cfg(windows)]
mod windows {
    use std::{
        io,
        os::windows::{
            io::{AsRawHandle, FromRawHandle, OwnedHandle, RawHandle},
            process::CommandExt,
        },
        process::{Child, Command},
        ptr,
    };

    use windows_sys::Win32::Foundation::INVALID_HANDLE_VALUE;
    use windows_sys::Win32::System::{
        Diagnostics::ToolHelp::{
            CreateToolhelp32Snapshot, TH32CS_SNAPTHREAD, THREADENTRY32, Thread32First, Thread32Next,
        },
        JobObjects::{
            AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
            JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectExtendedLimitInformation,
            SetInformationJobObject,
        },
        Threading::{
            CREATE_NO_WINDOW, CREATE_SUSPENDED, OpenThread, ResumeThread, THREAD_SUSPEND_RESUME,
        },
    };

    /// A job object, whose processes Windows ends when its last handle closes.
    pub(in crate::engine) struct Tree {
        _job: Option<OwnedHandle>,
    }

    impl Tree {
        pub(in crate::engine) fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
            // It waits until it is in the job, so that whatever it starts is in there too.
            let mut child = command.creation_flags(CREATE_NO_WINDOW | CREATE_SUSPENDED).spawn()?;
            let job = match put_in_job(&child) {
                Ok(job) => Some(job),
                Err(error) => {
                    tracing::warn!(%error, "what this engine starts may outlive it");
                    None
                }
            };
            if let Err(error) = first_thread(&child).and_then(resume) {
                child.kill()?;
                return Err(error);
            }
            Ok((child, Self { _job: job }))
        }
    }

    /// Takes over the handle that a call has just given, or else gives that call's error.
    ///
    /// # Safety
    /// Unless it stands for a failure, the handle must be open, and nothing else may own it.
    unsafe fn own(handle: RawHandle) -> io::Result<OwnedHandle> {
        // Some calls fail with the one, and some with the other.
        if handle.is_null() || handle == INVALID_HANDLE_VALUE {
            return Err(io::Error::last_os_error());
        }
        // SAFETY: the caller has promised it.
        Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
    }

    /// The standard library does not give a child's thread, so it is sought among all threads.
    fn first_thread(child: &Child) -> io::Result<u32> {
        // SAFETY: the call takes only numbers, and its handle is new.
        let list = unsafe { own(CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0)) }?;
        let mut thread =
            THREADENTRY32 { dwSize: size_of::<THREADENTRY32>() as u32, ..Default::default() };
        // SAFETY: the list is open, and `thread` carries its size.
        let mut is_read = unsafe { Thread32First(list.as_raw_handle(), &mut thread) } != 0;
        while is_read {
            if thread.th32OwnerProcessID == child.id() {
                return Ok(thread.th32ThreadID);
            }
            // SAFETY: as above.
            is_read = unsafe { Thread32Next(list.as_raw_handle(), &mut thread) } != 0;
        }
        Err(io::Error::last_os_error())
    }

    fn resume(thread_id: u32) -> io::Result<()> {
        // SAFETY: the call takes only numbers, and its handle is new.
        let thread = unsafe { own(OpenThread(THREAD_SUSPEND_RESUME, 0, thread_id)) }?;
        // SAFETY: the handle is open.
        match unsafe { ResumeThread(thread.as_raw_handle()) } {
            u32::MAX => Err(io::Error::last_os_error()),
            _ => Ok(()),
        }
    }

    fn put_in_job(child: &Child) -> io::Result<OwnedHandle> {
        // SAFETY: null pointers ask for the default security and no name, and its handle is new.
        let job = unsafe { own(CreateJobObjectW(ptr::null(), ptr::null())) }?;
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
        let handle = job.as_raw_handle();
        // SAFETY: both handles are open, and `limits` is the structure that `class` calls for.
        let is_in_job = unsafe {
            SetInformationJobObject(handle, class, (&raw const limits).cast(), size) != 0
                && AssignProcessToJobObject(handle, child.as_raw_handle()) != 0
        };
        if is_in_job { Ok(job) } else { Err(io::Error::last_os_error()) }
    }
}
