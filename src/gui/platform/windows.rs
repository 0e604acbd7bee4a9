//! What miniquad leaves undone on Windows.
//!
//! It never passes dropped files on, and panics on a dropped folder. It also does not capture the
//! mouse, so a drag that ends outside the window would never end.

use std::{
    cell::{Cell, RefCell},
    ffi::OsString,
    os::windows::ffi::OsStringExt,
    path::PathBuf,
    ptr::null_mut,
};

type Handle = isize;

#[link(name = "user32")]
unsafe extern "system" {
    fn WindowFromDC(device: Handle) -> Handle;
    fn SetWindowLongPtrW(window: Handle, index: i32, value: isize) -> isize;
    fn CallWindowProcW(next: isize, window: Handle, message: u32, w: usize, l: isize) -> isize;
    fn SetCapture(window: Handle) -> Handle;
    fn ReleaseCapture() -> i32;
}

#[link(name = "shell32")]
unsafe extern "system" {
    fn DragQueryFileW(drop: usize, index: u32, path: *mut u16, length: u32) -> u32;
    fn DragFinish(drop: usize);
}

#[link(name = "opengl32")]
unsafe extern "system" {
    fn wglGetCurrentDC() -> Handle;
}

#[link(name = "kernel32")]
unsafe extern "system" {
    safe fn AttachConsole(process: u32) -> i32;
}

thread_local! {
    static MINIQUAD_PROCEDURE: Cell<isize> = const { Cell::new(0) };
    static DROPPED: RefCell<Vec<PathBuf>> = const { RefCell::new(Vec::new()) };
}

/// Lets `--help` and errors reach the terminal that started the game, if one did.
pub(in crate::gui) fn attach_console() {
    const PARENT_PROCESS: u32 = u32::MAX;
    AttachConsole(PARENT_PROCESS);
}

/// Puts our own handling of messages in front of miniquad's.
pub(super) fn mend_window() {
    const GWLP_WNDPROC: i32 = -4;
    // SAFETY: this is the window's thread, and `procedure` has a window procedure's signature.
    unsafe {
        let window = WindowFromDC(wglGetCurrentDC());
        let ours = procedure as *const () as isize;
        MINIQUAD_PROCEDURE.set(SetWindowLongPtrW(window, GWLP_WNDPROC, ours));
    }
}

pub(super) fn dropped_files() -> Vec<PathBuf> {
    DROPPED.take()
}

unsafe extern "system" fn procedure(window: Handle, message: u32, w: usize, l: isize) -> isize {
    const WM_LBUTTONDOWN: u32 = 0x201;
    const WM_LBUTTONUP: u32 = 0x202;
    const WM_DROPFILES: u32 = 0x233;
    // SAFETY: the handles are Windows's own, and the buffer has room for the path and its zero.
    unsafe {
        match message {
            WM_LBUTTONDOWN => _ = SetCapture(window),
            WM_LBUTTONUP => _ = ReleaseCapture(),
            WM_DROPFILES => {
                let length = DragQueryFileW(w, 0, null_mut(), 0);
                let mut path = vec![0; length as usize + 1];
                let length = DragQueryFileW(w, 0, path.as_mut_ptr(), length + 1) as usize;
                DROPPED.set(vec![OsString::from_wide(&path[..length]).into()]);
                DragFinish(w);
                return 0;
            }
            _ => {}
        }
        CallWindowProcW(MINIQUAD_PROCEDURE.get(), window, message, w, l)
    }
}
