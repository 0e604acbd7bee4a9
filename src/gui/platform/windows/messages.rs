//! A window procedure in front of miniquad's, for what that leaves undone or gets wrong.
//!
//! It never passes dropped files on, and panics on a dropped folder. It does not capture the
//! mouse, so a drag that ends outside the window would never end. It names keys by their places,
//! keeps the input method open and in the window's corner, and drops every character that takes
//! two UTF-16 units, as most emoji do.

use std::{
    cell::{Cell, RefCell},
    ffi::OsString,
    os::windows::ffi::OsStringExt,
    path::PathBuf,
    ptr::null_mut,
};

use windows_sys::Win32::{
    Foundation::{HWND, LPARAM, LRESULT, WPARAM},
    UI::{
        Input::KeyboardAndMouse::{ReleaseCapture, SetCapture, VK_PROCESSKEY},
        Shell::{DragFinish, DragQueryFileW, HDROP},
        WindowsAndMessaging::*,
    },
};

use crate::gui::platform::{scan_codes::as_on_american_keyboard, utf16::Joiner};

thread_local! {
    static MINIQUAD_PROCEDURE: Cell<WNDPROC> = const { Cell::new(None) };
    static TYPED: RefCell<Joiner> = RefCell::default();
    static DROPPED: RefCell<Vec<PathBuf>> = const { RefCell::new(Vec::new()) };
}

/// The window must be this thread's.
pub(super) fn intercept(window: HWND) {
    // SAFETY: what goes in and what comes out are both window procedures.
    unsafe {
        let theirs = SetWindowLongPtrW(window, GWLP_WNDPROC, procedure as *const () as _);
        MINIQUAD_PROCEDURE.set(std::mem::transmute::<isize, WNDPROC>(theirs as _));
    }
}

pub(in crate::gui::platform) fn dropped_files() -> Vec<PathBuf> {
    DROPPED.take()
}

unsafe extern "system" fn procedure(
    window: HWND,
    message: u32,
    mut w: WPARAM,
    mut l: LPARAM,
) -> LRESULT {
    // SAFETY: the handles and values are those that Windows gave with the message.
    unsafe {
        match message {
            WM_LBUTTONDOWN => _ = SetCapture(window),
            WM_LBUTTONUP => _ = ReleaseCapture(),
            WM_DROPFILES => {
                DROPPED.set(vec![first_dropped_file(w as HDROP)]);
                return 0;
            }
            // The input method has used this key, such as the Enter that ends a composition.
            WM_KEYDOWN if w == usize::from(VK_PROCESSKEY) => {
                return DefWindowProcW(window, message, w, l);
            }
            WM_KEYDOWN | WM_KEYUP => l = as_on_american_keyboard(w, l),
            // miniquad reads the whole number, so it can be given any character.
            WM_CHAR => match TYPED.with_borrow_mut(|typed| typed.add(w as u16)) {
                Some(character) => w = character as WPARAM,
                None => return 0,
            },
            // Left to itself, Windows turns what was composed into `WM_CHAR`.
            WM_IME_STARTCOMPOSITION
            | WM_IME_COMPOSITION
            | WM_IME_ENDCOMPOSITION
            | WM_IME_CHAR
            | WM_IME_NOTIFY
            | WM_SETFOCUS => {
                return DefWindowProcW(window, message, w, l);
            }
            _ => {}
        }
        CallWindowProcW(MINIQUAD_PROCEDURE.get(), window, message, w, l)
    }
}

/// # Safety
/// The handle must be that of a `WM_DROPFILES`. It is freed.
unsafe fn first_dropped_file(files: HDROP) -> PathBuf {
    // SAFETY: the buffer has room for the path and its zero.
    unsafe {
        let length = DragQueryFileW(files, 0, null_mut(), 0);
        let mut path = vec![0; length as usize + 1];
        let length = DragQueryFileW(files, 0, path.as_mut_ptr(), length + 1) as usize;
        DragFinish(files);
        OsString::from_wide(&path[..length]).into()
    }
}
