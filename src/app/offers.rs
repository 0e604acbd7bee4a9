//! Offers as the people at this machine make them: for which seat, and what the AIs say to a draw.

use std::sync::atomic::AtomicBool;

use super::{Notice, Problem, turns};
use crate::{
    ai::{Ai, Kind, Level, Limits},
    protocol::{Head, Log, Name, Offer, Vote},
    rules::Seat,
    session::{Denied, Session},
};

/// Enough to tell a won game from an open one, in a few milliseconds.
const NODES_TO_JUDGE: u64 = 4_000;
/// An AI whose chance to win is this many times an even share does not take a draw.
const CLEAR_LEAD: f32 = 1.5;

#[derive(Default)]
pub(super) struct Offers {
    own_draw: Option<OwnDraw>,
}

/// A draw that was offered here, and the game as it stood then.
struct OwnDraw {
    seat: Seat,
    head: Head,
    turns: usize,
}

impl Offers {
    pub(super) fn has_offered_draw(&self) -> bool {
        self.own_draw.is_some()
    }

    /// Makes an offer, or accepts it.
    pub(super) fn agree(
        &mut self,
        session: &mut Session,
        now: u64,
        offer: Offer,
    ) -> Result<(), Problem> {
        if offer != Offer::Draw {
            return Ok(session.agree(now, offer)?);
        }
        let own = turns::own_seats(session);
        if let Some(vote) = session.votes().iter().find(|it| it.offer == offer && !it.declined) {
            if let Some(&seat) = vote.waiting_for.iter().find(|seat| own.contains(seat)) {
                session.agree_to_draw(now, seat)?;
            }
            return Ok(());
        }
        let game = session.current_log().ok_or(Denied::NoGame)?.game();
        let mut from_mover = [game.position().turn()].into_iter().chain(game.settings().seats());
        let seat = from_mover.find(|&seat| own.contains(&seat) && game.is_playing(seat));
        self.offer_draw(session, now, seat.ok_or(Denied::NoSay)?)
    }

    fn offer_draw(&mut self, session: &mut Session, now: u64, seat: Seat) -> Result<(), Problem> {
        let log = session.current_log().ok_or(Denied::NoGame)?;
        if let Some(name) = winning_ai(log) {
            return Err(Problem::AiPlaysOn(name));
        }
        let offered = OwnDraw { seat, head: log.head(), turns: log.game().turns().len() };
        session.agree_to_draw(now, seat)?;
        self.own_draw = Some(offered);
        Ok(())
    }

    /// Consent to a draw is signed for one place in the log. So an offer from here is made again
    /// after each entry, until another person has moved or has declined.
    pub(super) fn follow(&mut self, session: &mut Session, now: u64) -> Option<Notice> {
        self.own_draw.as_ref()?;
        let is_declined = |vote: &Vote| vote.offer == Offer::Draw && vote.declined;
        if session.votes().iter().any(is_declined) || !session.is_whole() {
            self.own_draw = None;
        }
        let log = session.current_log()?;
        let OwnDraw { seat, head, turns } = self.own_draw.take_if(|it| it.head != log.head())?;
        if log.id() != head.game || log.game().outcome().is_some() {
            return None;
        }
        let is_another_person =
            |mover| mover != seat && log.player(mover).is_ok_and(|it| it.is_person());
        let stands = log
            .game()
            .turns()
            .get(turns..)
            .is_some_and(|later| !later.iter().any(|turn| is_another_person(turn.seat)));
        if stands {
            match self.offer_draw(session, now, seat) {
                Ok(()) => return None,
                Err(problem) => tracing::debug!(?problem, "an offer of a draw cannot be renewed"),
            }
        }
        Some(Notice::DrawOfferLapsed)
    }
}

/// An AI that is clearly ahead, in the strategist's opinion. An engine has no word for a draw, so
/// the same opinion speaks for every AI.
fn winning_ai(log: &Log) -> Option<Name> {
    let game = log.game();
    let is_playing = |seat| game.is_playing(seat);
    let mut ais =
        log.players().filter(|&(seat, player)| !player.is_person() && is_playing(seat)).peekable();
    ais.peek()?;
    let mut judge = Ai::new(Kind::Strategist, Level::MAX, 0);
    judge.set_threads(1);
    let limits = Limits::nodes(NODES_TO_JUDGE);
    let analysis = judge.analyse(game, 1, &limits, &AtomicBool::new(false), |_| {})?;
    let even_share = 1.0 / game.position().playing().count() as f32;
    let (_, player) =
        ais.find(|&(seat, _)| analysis.best().chance(seat) > CLEAR_LEAD * even_share)?;
    Some(player.name.clone())
}
