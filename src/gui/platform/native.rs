//! The two things that miniquad cannot tell: whether input is waiting, and how large the screen is.
//!
//! miniquad either draws without pause or sleeps where no other thread can wake it. Knowing
//! whether input is waiting lets the window sleep in short naps instead, and draw nothing.

pub(super) use system::Desktop;

#[cfg(target_os = "linux")]
mod system {
    use std::ffi::{CStr, c_char, c_int, c_void};

    type Display = *mut c_void;
    type Measure = unsafe extern "C" fn(Display, c_int) -> c_int;

    unsafe extern "C" {
        fn dlopen(name: *const c_char, flags: c_int) -> *mut c_void;
        fn dlsym(library: *mut c_void, name: *const c_char) -> *mut c_void;
    }

    /// # Safety
    /// `F` must be the function's true pointer type.
    unsafe fn function<F>(library: &CStr, name: &CStr) -> Option<F> {
        const LAZY: c_int = 1;
        // SAFETY: both names end in a zero, and null results are not used.
        unsafe {
            let library = dlopen(library.as_ptr(), LAZY);
            let address = (!library.is_null()).then(|| dlsym(library, name.as_ptr()))?;
            (!address.is_null()).then(|| std::mem::transmute_copy(&address))
        }
    }

    /// The window's own connection to the X server.
    pub(crate) struct Desktop {
        display: Display,
        pending: unsafe extern "C" fn(Display) -> c_int,
    }

    impl Desktop {
        pub(crate) fn find() -> Option<Self> {
            // SAFETY: the types are those of glx.h and Xlib.h.
            unsafe {
                let current: unsafe extern "C" fn() -> Display =
                    function(c"libGL.so.1", c"glXGetCurrentDisplay")?;
                let (display, pending) = (current(), function(c"libX11.so.6", c"XPending")?);
                (!display.is_null()).then_some(Self { display, pending })
            }
        }

        pub(crate) fn has_input(&self) -> bool {
            // SAFETY: the connection outlives the loop, and a raw pointer keeps `self` on its thread.
            unsafe { (self.pending)(self.display) > 0 }
        }

        pub(crate) fn size(&self) -> Option<[i32; 2]> {
            // SAFETY: the type is that of Xlib.h, and every server has a screen 0.
            let side = |name| unsafe {
                function::<Measure>(c"libX11.so.6", name).map(|measure| measure(self.display, 0))
            };
            Some([side(c"XDisplayWidth")?, side(c"XDisplayHeight")?])
        }
    }
}

#[cfg(windows)]
mod system {
    #[link(name = "user32")]
    unsafe extern "system" {
        safe fn GetQueueStatus(kinds: u32) -> u32;
        safe fn GetSystemMetrics(index: i32) -> i32;
    }

    pub(crate) struct Desktop;

    impl Desktop {
        pub(crate) fn find() -> Option<Self> {
            Some(Self)
        }

        pub(crate) fn has_input(&self) -> bool {
            const QS_ALLINPUT: u32 = 0x04ff;
            // The high half lists the kinds of message that are in the queue.
            GetQueueStatus(QS_ALLINPUT) >> 16 != 0
        }

        pub(crate) fn size(&self) -> Option<[i32; 2]> {
            // The inside of a window that fills the screen, less the task bar.
            const SM_CXFULLSCREEN: i32 = 16;
            const SM_CYFULLSCREEN: i32 = 17;
            Some([GetSystemMetrics(SM_CXFULLSCREEN), GetSystemMetrics(SM_CYFULLSCREEN)])
        }
    }
}

#[cfg(not(any(target_os = "linux", windows)))]
mod system {
    /// There is none to be found here, so an idle window draws at a low rate instead.
    pub(crate) enum Desktop {}

    impl Desktop {
        pub(crate) fn find() -> Option<Self> {
            None
        }

        pub(crate) fn has_input(&self) -> bool {
            match *self {}
        }

        pub(crate) fn size(&self) -> Option<[i32; 2]> {
            match *self {}
        }
    }
}
