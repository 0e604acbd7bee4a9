//! Short sounds, made from a few dying tones each, and played off the window's thread.

use std::{
    f32::consts::TAU,
    sync::mpsc::{SyncSender, sync_channel},
};

use crate::named_thread;

const RATE: u32 = 44_100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Sound {
    Step,
    Wall,
    Refused,
    Tick,
    Message,
    Win,
}

/// When a tone starts in seconds, its pitch, its loudness, and the seconds in which it fades.
type Tone = (f32, f32, f32, f32);

impl Sound {
    fn tones(self) -> &'static [Tone] {
        match self {
            // Overtones out of tune with each other, dying fast, sound like wood.
            Self::Step => {
                &[(0., 420., 0.3, 0.018), (0., 1130., 0.2, 0.01), (0., 2310., 0.1, 0.005)]
            }
            Self::Wall => &[
                (0., 880., 0.15, 0.008),
                (0.035, 210., 0.35, 0.03),
                (0.035, 590., 0.22, 0.016),
                (0.035, 1540., 0.12, 0.007),
            ],
            Self::Refused => &[(0., 196., 0.25, 0.04), (0.09, 165., 0.25, 0.05)],
            Self::Tick => &[(0., 1320., 0.18, 0.014)],
            Self::Message => &[(0., 784., 0.12, 0.06), (0.08, 1047., 0.12, 0.09)],
            Self::Win => &[
                (0., 523., 0.16, 0.16),
                (0.11, 659., 0.16, 0.16),
                (0.22, 784., 0.16, 0.18),
                (0.33, 1047., 0.18, 0.24),
            ],
        }
    }

    /// The sound as a WAV file: one channel of 16 bits.
    fn wav(self) -> Vec<u8> {
        let tones = self.tones();
        let seconds = tones.iter().map(|tone| tone.0 + 6.0 * tone.3).fold(0.0, f32::max);
        let sample = |index: u32| {
            let level = tones.iter().map(|&(start, pitch, loudness, fade)| {
                let time = (index as f32 / RATE as f32 - start).max(0.0);
                loudness * (TAU * pitch * time).sin() * (-time / fade).exp()
            });
            ((level.sum::<f32>() * f32::from(i16::MAX)) as i16).to_le_bytes()
        };
        let samples: Vec<u8> = (0..(seconds * RATE as f32) as u32).flat_map(sample).collect();
        let length = samples.len() as u32;
        let format = [16, 0x0001_0001, RATE, 2 * RATE, 0x0010_0002].map(u32::to_le_bytes).concat();
        let (whole, data) = ((length + 36).to_le_bytes(), length.to_le_bytes());
        [b"RIFF", &whole[..], b"WAVEfmt ", &format, b"data", &data, &samples].concat()
    }
}

pub(super) struct Speaker(SyncSender<Sound>);

impl Speaker {
    pub(super) fn start() -> Self {
        let (sender, sounds) = sync_channel::<Sound>(1);
        let player = named_thread::spawn("sound", move || {
            for sound in sounds {
                play(&sound.wav());
            }
        });
        if let Err(error) = player {
            tracing::warn!(%error, "there will be no sound");
        }
        Self(sender)
    }

    /// A sound that would come late, behind others, is left out.
    pub(super) fn play(&self, sound: Sound) {
        if let Err(error) = self.0.try_send(sound) {
            tracing::trace!(%error, ?sound, "a sound is left out");
        }
    }
}

#[cfg(windows)]
fn play(wav: &[u8]) {
    use windows_sys::Win32::Media::Audio::{PlaySoundW, SND_MEMORY, SND_NODEFAULT};
    let (sound, flags) = (wav.as_ptr().cast(), SND_MEMORY | SND_NODEFAULT);
    // SAFETY: `wav` is a whole WAV file, and the call returns only when it has been played.
    if unsafe { PlaySoundW(sound, std::ptr::null_mut(), flags) } == 0 {
        tracing::debug!("a sound cannot be played");
    }
}

/// Uses the desktop's own player, so that building needs no sound library. Without one, silence.
#[cfg(not(windows))]
fn play(wav: &[u8]) {
    use std::{
        io::Write,
        process::{Command, Stdio},
    };
    let file = tempfile::Builder::new().suffix(".wav").tempfile();
    let file = match file.and_then(|mut file| file.write_all(wav).map(|()| file)) {
        Ok(file) => file,
        Err(error) => return tracing::debug!(%error, "a sound cannot be written for the player"),
    };
    for player in ["pw-play", "paplay", "aplay", "afplay"] {
        let mut command = Command::new(player);
        command.arg(file.path()).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        if command.status().is_ok_and(|status| status.success()) {
            return;
        }
    }
    tracing::debug!("no sound player worked");
}
