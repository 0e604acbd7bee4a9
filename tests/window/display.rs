//! A virtual X display, and what a window manager or a file manager would do on it.

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
};

use image::RgbImage;
use x11rb::{
    connection::Connection,
    protocol::{Event, xproto::*},
    rust_connection::RustConnection,
    wrapper::ConnectionExt as _,
};

pub struct Display {
    pub name: String,
    pub size: [u16; 2],
    x: RustConnection,
    root: u32,
    server: Child,
}

impl Display {
    pub fn start(size: [u16; 2], percent: u32) -> Self {
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0"])
            .arg(format!("{}x{}x24", size[0], size[1]))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut number = String::new();
        BufReader::new(server.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        let name = format!(":{}", number.trim());
        let x = RustConnection::connect(Some(&name)).unwrap().0;
        let display = Self { name, size, root: x.setup().roots[0].root, x, server };
        let resources = format!("Xft.dpi: {}\n", 96 * percent / 100);
        display.set(
            display.root,
            AtomEnum::RESOURCE_MANAGER.into(),
            AtomEnum::STRING.into(),
            &resources,
        );
        display
    }

    fn atom(&self, name: &str) -> u32 {
        self.x.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom
    }

    fn set(&self, window: u32, property: u32, kind: u32, text: &str) {
        let request =
            self.x.change_property8(PropMode::REPLACE, window, property, kind, text.as_bytes());
        request.unwrap().check().unwrap();
    }

    /// The widest window that is on show. Wine adds tiny ones of its own.
    fn window(&self) -> u32 {
        let windows = self.x.query_tree(self.root).unwrap().reply().unwrap().children;
        let width_shown = |&window: &u32| {
            let state = self.x.get_window_attributes(window).unwrap().reply().ok()?.map_state;
            let width = self.x.get_geometry(window).unwrap().reply().ok()?.width;
            (state == MapState::VIEWABLE).then_some(width)
        };
        windows.into_iter().max_by_key(width_shown).unwrap()
    }

    fn tell(&self, kind: &str, data: [u32; 5]) {
        let message = ClientMessageEvent::new(32, self.window(), self.atom(kind), data);
        self.x
            .send_event(false, message.window, EventMask::NO_EVENT, message)
            .unwrap()
            .check()
            .unwrap();
    }

    /// Presses the window's close button.
    pub fn close_window(&self) {
        self.tell("WM_PROTOCOLS", [self.atom("WM_DELETE_WINDOW"), 0, 0, 0, 0]);
    }

    pub fn window_size(&self) -> [u16; 2] {
        let geometry = self.x.get_geometry(self.window()).unwrap().reply().unwrap();
        [geometry.width, geometry.height]
    }

    /// Where the window's top left corner is. Wine leaves room for a title bar.
    pub fn window_origin(&self) -> [i32; 2] {
        let geometry = self.x.get_geometry(self.window()).unwrap().reply().unwrap();
        [geometry.x.into(), geometry.y.into()]
    }

    pub fn resize_window(&self, [width, height]: [u32; 2]) {
        let size = ConfigureWindowAux::new().width(width).height(height);
        self.x.configure_window(self.window(), &size).unwrap().check().unwrap();
    }

    /// Drops a file on the window, by the XDND protocol.
    pub fn drop_file(&self, path: &Path) {
        let (source, text) = (self.x.generate_id().unwrap(), self.atom("UTF8_STRING"));
        let plain = CreateWindowAux::new();
        self.x
            .create_window(0, source, self.root, 0, 0, 1, 1, 0, WindowClass::INPUT_ONLY, 0, &plain)
            .unwrap();
        self.x
            .set_selection_owner(source, self.atom("XdndSelection"), x11rb::CURRENT_TIME)
            .unwrap();
        self.tell("XdndEnter", [source, 5 << 24, text, 0, 0]);
        self.tell("XdndDrop", [source, 0, 0, 0, 0]);
        let request = || match self.x.poll_for_event().unwrap()? {
            Event::SelectionRequest(request) => Some(request),
            _ => None,
        };
        let SelectionRequestEvent { time, requestor, selection, target, property, .. } =
            crate::support::eventually(request, || "a request for the dropped file".into());
        self.set(requestor, property, target, path.to_str().unwrap());
        let (response_type, sequence) = (SELECTION_NOTIFY_EVENT, 0);
        let answer = SelectionNotifyEvent {
            response_type,
            sequence,
            time,
            requestor,
            selection,
            target,
            property,
        };
        self.x.send_event(false, requestor, EventMask::NO_EVENT, answer).unwrap().check().unwrap();
    }

    /// The pixels within left, top, right and bottom.
    pub fn photograph(&self, [left, top, right, bottom]: [i32; 4]) -> RgbImage {
        let (width, height) = ((right - left) as u16, (bottom - top) as u16);
        let request = self.x.get_image(
            ImageFormat::Z_PIXMAP,
            self.root,
            left as i16,
            top as i16,
            width,
            height,
            !0,
        );
        let bytes = request.unwrap().reply().unwrap().data;
        let pixels = bytes.chunks(4).flat_map(|bgra| [bgra[2], bgra[1], bgra[0]]);
        RgbImage::from_vec(width.into(), height.into(), pixels.collect()).unwrap()
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        // Asked rather than killed, Xvfb removes its socket and its lock file.
        let _ = Command::new("sh").args(["-c", &format!("kill {}", self.server.id())]).status();
        let _ = self.server.wait();
    }
}
