use image::{Rgb, RgbImage};

use super::{PictureFormat, PictureRequest, caption, layout::Layout, moment, shading::Vec2};
use crate::rules::{Direction, Move, Notation, Record, Seat};

const WIDTH: u16 = 300;

fn request(format: PictureFormat, text: &str, turns: usize) -> PictureRequest {
    let record = Record::read(text, Notation::Standard).unwrap();
    let node = record.tree().main_line().nth(turns).unwrap();
    PictureRequest { width: WIDTH, ..PictureRequest::new(format, record, node) }
}

fn png(request: &PictureRequest) -> RgbImage {
    image::load_from_memory(&request.draw().unwrap()).unwrap().into_rgb8()
}

/// Each frame as a viewer shows it, with its delay in hundredths of a second.
fn gif_frames(request: &PictureRequest) -> Vec<(RgbImage, u16)> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(std::io::Cursor::new(request.draw().unwrap())).unwrap();
    let mut shown = RgbImage::new(decoder.width().into(), decoder.height().into());
    let mut frames = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        for (at, pixel) in (0..).zip(frame.buffer.chunks(4)).filter(|(_, pixel)| pixel[3] > 0) {
            let (x, y) = (at % u32::from(frame.width), at / u32::from(frame.width));
            let place = (u32::from(frame.left) + x, u32::from(frame.top) + y);
            shown[place] = Rgb([pixel[0], pixel[1], pixel[2]]);
        }
        frames.push((shown.clone(), frame.delay));
    }
    frames
}

/// The colour on a token's rim at a space, or on top of a wall.
fn colour_at(image: &RgbImage, request: &PictureRequest, word: &str) -> [i32; 3] {
    let layout = Layout::new(request.record.game().settings(), request.near, WIDTH);
    let point = match word.parse().unwrap() {
        Move::Token(space) => layout.space_point(space) + Vec2::X * 0.24 * layout.pitch as f32,
        Move::Wall(wall) => layout.wall_point(wall) - Vec2::Y,
        _ => unreachable!(),
    };
    image[(point.x as u32, point.y as u32)].0.map(i32::from)
}

fn is_blue([red, _, blue]: [i32; 3]) -> bool {
    blue > red + 60
}

fn is_red([red, green, _]: [i32; 3]) -> bool {
    red > 3 * green
}

#[test]
fn a_png_shows_the_tokens_walls_and_drawings_of_its_turn_from_any_side() {
    for near in Direction::ALL {
        let game = "e2 e8 c3h e7 {[%cal Ga5c5]} g6v";
        let request = PictureRequest { near, ..request(PictureFormat::Png, game, 4) };
        let image = png(&request);
        let at = |word| colour_at(&image, &request, word);
        assert_eq!(image.width(), u32::from(WIDTH));
        assert!(is_blue(at("e2")) && !is_blue(at("e1")));
        assert!(is_red(at("e7")) && !is_red(at("e8")));
        assert!(at("c3h")[1] > 190 && at("g6v")[1] < 60);
        let layout = Layout::new(request.record.game().settings(), near, WIDTH);
        let Ok(Move::Token(b5)) = "b5".parse() else { unreachable!() };
        let point = layout.space_point(b5);
        let [red, green, _] = image[(point.x as u32, point.y as u32)].0;
        assert!(green > red, "the arrow");
        let blue_is_lower = layout.point(Vec2::NEG_Y).y > layout.point(Vec2::Y).y;
        assert_eq!(blue_is_lower, near == Direction::South);
    }
}

#[test]
fn a_gif_has_a_frame_for_each_position_that_is_close_to_its_png() {
    let game = "e2 e8 c3h e7 e3";
    let frames = gif_frames(&request(PictureFormat::Gif, game, 0));
    let delays: Vec<u16> = frames.iter().map(|(_, delay)| *delay).collect();
    assert_eq!(delays, [90, 90, 90, 90, 90, 390]);
    for (turns, (frame, _)) in frames.iter().enumerate() {
        let exact = png(&request(PictureFormat::Png, game, turns));
        let errors = || frame.iter().zip(exact.iter()).map(|(one, other)| one.abs_diff(*other));
        assert!(errors().map(usize::from).sum::<usize>() < 3 * exact.len(), "turn {turns}");
        assert!(errors().filter(|&error| error > 48).count() < 100, "turn {turns}");
    }
}

#[test]
fn a_gif_follows_the_variation_that_it_is_asked_for() {
    let mut request = request(PictureFormat::Gif, "e2 (d1 d9 c1) e8", 0);
    request.node = request.record.tree().children(request.node).nth(1).unwrap();
    let frames = gif_frames(&request);
    assert_eq!(frames.len(), 4);
    assert!(is_blue(colour_at(&frames[3].0, &request, "c1")));
}

#[test]
fn moves_are_numbered_as_in_the_record_and_a_resigner_stays_on_the_board() {
    let request = request(PictureFormat::Png, "[First red] e8 e2?! e7 resign", 4);
    let moments = moment::along_line(&request.record, request.node);
    let written = moments.iter().filter_map(|it| Some(caption::written_move(it.last?, it)));
    assert_eq!(written.collect::<Vec<_>>(), ["1. e8", "1… e2?!", "2. e7", "2… resign"]);
    assert!(is_blue(colour_at(&png(&request), &request, "e2")));
}

#[test]
fn a_name_that_the_font_lacks_gives_way_to_the_colour() {
    let request = request(PictureFormat::Png, "[Blue \"李明\"] [Red \"Zoë Я 🙂\"]", 0);
    assert_eq!(caption::name(&request.record, Seat::Blue), "Blue");
    assert_eq!(caption::name(&request.record, Seat::Red), "Zoë Я");
}
