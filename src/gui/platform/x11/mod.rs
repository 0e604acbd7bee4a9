//! The window on X11.
//!
//! miniquad passes no key to an input method, and drops dead keys. So the keys are taken from it
//! and read on a second connection, and the pointer with them, to keep the two in order.

mod keys;
mod typing;

use std::{
    ffi::{c_int, c_long},
    mem::zeroed,
    ptr::null,
    time::Duration,
};

use egui::{MouseWheelUnit, PointerButton, Rect, pos2, vec2};
use x11_dl::{
    glx::Glx,
    xlib::{self, Display, Window, XButtonEvent, XErrorEvent, XEvent, XKeyEvent, Xlib},
};

use super::{desktop::Desktop, input::PlayerInput};
use typing::TextEntry;
pub(super) use typing::use_users_locale;

const KEYS_AND_POINTER: c_long = xlib::KeyPressMask
    | xlib::KeyReleaseMask
    | xlib::ButtonPressMask
    | xlib::ButtonReleaseMask
    | xlib::PointerMotionMask;
/// macroquad makes up the release of a button when the pointer comes back into the window.
const CROSSINGS: c_long = xlib::EnterWindowMask | xlib::LeaveWindowMask;

/// Both connections last as long as the window's loop, and raw pointers keep this on its thread.
pub(super) struct X11 {
    xlib: &'static Xlib,
    miniquads: *mut Display,
    ours: *mut Display,
    window: Window,
    typing: TextEntry,
    has_napped: bool,
}

/// Xlib's own handler ends the process, even if all that happened is that another program left.
unsafe extern "C" fn log_error(_: *mut Display, error: *mut XErrorEvent) -> c_int {
    // SAFETY: Xlib passes an event that lasts for the call.
    let error = unsafe { &*error };
    tracing::debug!(error.error_code, error.request_code, "the X server refused a request");
    0
}

/// The window on whose keys a connection listens, with all the events that it listens for.
///
/// miniquad does not tell, but ids are given out in order, and it makes the window a few ids
/// before the drawable.
unsafe fn find_window(
    xlib: &Xlib,
    display: *mut Display,
    drawable: xlib::XID,
) -> Option<(Window, c_long)> {
    for window in (drawable.saturating_sub(64)..=drawable).rev() {
        // SAFETY: the caller gives an open connection, and zeros are valid attributes.
        unsafe {
            let mut attributes = zeroed();
            if (xlib.XGetWindowAttributes)(display, window, &mut attributes) != 0
                && attributes.your_event_mask & xlib::KeyPressMask != 0
            {
                return Some((window, attributes.your_event_mask));
            }
        }
    }
    None
}

impl X11 {
    pub(super) fn take_over() -> Result<Self, Box<dyn std::error::Error>> {
        let (xlib, glx): (&Xlib, _) = (Box::leak(Box::new(Xlib::open()?)), Glx::open()?);
        // SAFETY: this is the window's thread, and no connection is used unless it is open.
        unsafe {
            let miniquads = (glx.glXGetCurrentDisplay)();
            if miniquads.is_null() {
                return Err("the window is not drawn through GLX".into());
            }
            (xlib.XSetErrorHandler)(Some(log_error));
            let (window, events) = find_window(xlib, miniquads, (glx.glXGetCurrentDrawable)())
                .ok_or("the window's id was not found")?;
            let ours = (xlib.XOpenDisplay)(null());
            if ours.is_null() {
                return Err("the X server refused a second connection".into());
            }
            let typing = TextEntry::open(xlib, ours, window).ok_or("Xlib has no input method")?;
            (xlib.XkbSetDetectableAutoRepeat)(ours, xlib::True, std::ptr::null_mut());
            // Only one connection at a time may listen for buttons.
            (xlib.XSelectInput)(miniquads, window, events & !KEYS_AND_POINTER & !CROSSINGS);
            (xlib.XSync)(miniquads, xlib::False);
            (xlib.XSelectInput)(ours, window, KEYS_AND_POINTER | xlib::FocusChangeMask);
            (xlib.XSync)(ours, xlib::False);
            Ok(Self { xlib, miniquads, ours, window, typing, has_napped: false })
        }
    }

    fn has_events(&self, display: *mut Display) -> bool {
        // SAFETY: both connections are open.
        unsafe { (self.xlib.XPending)(display) > 0 }
    }

    fn has_any_events(&self) -> bool {
        self.has_events(self.miniquads) || self.has_events(self.ours)
    }

    fn read(&mut self, mut event: XEvent, inputs: &mut Vec<PlayerInput>) {
        if self.typing.takes(&mut event) {
            return;
        }
        match event.get_type() {
            xlib::KeyPress => self.read_key(event.into(), true, inputs),
            xlib::KeyRelease => self.read_key(event.into(), false, inputs),
            xlib::ButtonPress => inputs.extend(button_input(event.into(), true)),
            xlib::ButtonRelease => inputs.extend(button_input(event.into(), false)),
            xlib::MotionNotify => {
                let motion = xlib::XMotionEvent::from(event);
                inputs.push(PlayerInput::Moved(pos2(motion.x as f32, motion.y as f32)));
            }
            xlib::FocusIn => self.typing.set_window_focus(true),
            xlib::FocusOut => self.typing.set_window_focus(false),
            xlib::MappingNotify => {
                // SAFETY: the event is of the kind that the function takes.
                unsafe { (self.xlib.XRefreshKeyboardMapping)(&mut event.into()) };
            }
            _ => {}
        }
    }

    fn read_key(&mut self, mut event: XKeyEvent, pressed: bool, inputs: &mut Vec<PlayerInput>) {
        // Text that has been composed comes as the press of no key.
        let is_composed = event.keycode == 0;
        if pressed && (is_composed || event.state & xlib::ControlMask == 0) {
            inputs.extend(self.typing.text_of(&mut event).chars().map(PlayerInput::Typed));
        }
        if !is_composed {
            inputs.push(keys::key_input(self.xlib, event, pressed));
        }
    }
}

fn button_input(event: XButtonEvent, pressed: bool) -> Option<PlayerInput> {
    let place = pos2(event.x as f32, event.y as f32);
    let button = |button| Some(PlayerInput::Button { button, place, pressed });
    let notch = |delta| pressed.then_some(PlayerInput::Wheel { unit: MouseWheelUnit::Line, delta });
    match event.button {
        1 => button(PointerButton::Primary),
        2 => button(PointerButton::Middle),
        3 => button(PointerButton::Secondary),
        4 => notch(vec2(0.0, 1.0)),
        5 => notch(vec2(0.0, -1.0)),
        6 => notch(vec2(1.0, 0.0)),
        7 => notch(vec2(-1.0, 0.0)),
        _ => None,
    }
}

impl Desktop for X11 {
    fn wait(&mut self, nap: Duration) -> bool {
        let displays = [self.miniquads, self.ours];
        // Drawing can take events off a socket, so the first nap after a frame looks for those.
        if !std::mem::replace(&mut self.has_napped, true) && self.has_any_events() {
            return true;
        }
        // SAFETY: both connections are open, and the count is that of the array.
        unsafe {
            let mut sockets = displays.map(|display| libc::pollfd {
                fd: (self.xlib.XConnectionNumber)(display),
                events: libc::POLLIN,
                revents: 0,
            });
            if libc::poll(sockets.as_mut_ptr(), 2, nap.as_millis() as c_int) == 0 {
                return false;
            }
        }
        // What came may be no event.
        self.has_any_events()
    }

    fn take_input(&mut self) -> Vec<PlayerInput> {
        self.has_napped = false;
        let mut inputs = Vec::new();
        while self.has_events(self.ours) {
            let mut event = XEvent { pad: [0; 24] };
            // SAFETY: the connection is open.
            unsafe { (self.xlib.XNextEvent)(self.ours, &mut event) };
            self.read(event, &mut inputs);
        }
        inputs
    }

    fn size(&self) -> Option<[i32; 2]> {
        let (xlib, display) = (self.xlib, self.ours);
        // SAFETY: the connection is open.
        unsafe {
            let screen = (xlib.XDefaultScreen)(display);
            Some([(xlib.XDisplayWidth)(display, screen), (xlib.XDisplayHeight)(display, screen)])
        }
    }

    /// Asks the window manager. miniquad's way hides the window, and cannot be undone.
    fn set_fullscreen(&mut self, is_on: bool) {
        const FROM_AN_APPLICATION: c_long = 1;
        let (xlib, display) = (self.xlib, self.ours);
        // SAFETY: the connection is open, and zeros are a valid event.
        unsafe {
            let atom = |name: &std::ffi::CStr| (xlib.XInternAtom)(display, name.as_ptr(), 0);
            let state = atom(c"_NET_WM_STATE_FULLSCREEN") as c_long;
            let request = xlib::XClientMessageEvent {
                type_: xlib::ClientMessage,
                window: self.window,
                message_type: atom(c"_NET_WM_STATE"),
                format: 32,
                data: [c_long::from(is_on), state, 0, FROM_AN_APPLICATION, 0].into(),
                ..zeroed()
            };
            let root = (xlib.XDefaultRootWindow)(display);
            let managers = xlib::SubstructureRedirectMask | xlib::SubstructureNotifyMask;
            (xlib.XSendEvent)(display, root, xlib::False, managers, &mut request.into());
            (xlib.XFlush)(display);
        }
    }

    fn set_text_cursor(&mut self, cursor: Option<Rect>) {
        self.typing.set_text_cursor(cursor);
    }
}
