//! Two tabs that share one saved game.

use backtrail_machine::Image;

use super::page::{EASY, game_with_a_move, grid};
use super::{Pupil, SMALL_PHONE};
use crate::app::SaveSlot;
use crate::host_event::HostEvent;

impl SaveSlot for Option<Image> {
    fn read(&mut self) -> Result<Option<Image>, HostEvent> {
        Ok(*self)
    }

    fn write(&mut self, image: Image) -> Result<(), HostEvent> {
        *self = Some(image);
        Ok(())
    }
}

fn save(pupil: &mut Pupil, slot: &mut Option<Image>) {
    let own = pupil.app.image_to_leave_with().unwrap();
    pupil.app.save(own, slot);
    pupil.wait(20);
}

#[test]
fn a_tab_with_nothing_to_lose_takes_over_the_others_game() {
    let (mut playing, mut idle, mut slot) = (game_with_a_move(), Pupil::at("", SMALL_PHONE), None);
    save(&mut playing, &mut slot);
    save(&mut idle, &mut slot);
    idle.assert_says("went on in another tab");
    idle.send(crate::Input::Address(EASY.into()));
    assert_eq!(grid(&idle), grid(&playing));
}

#[test]
fn a_tab_with_a_game_of_its_own_keeps_it_and_never_writes_over_the_others() {
    let (mut first, mut slot) = (game_with_a_move(), None);
    let mut second = Pupil::at("sudoku?level=hard&seed=1", SMALL_PHONE);
    save(&mut first, &mut slot);
    let (stored, own) = (slot, grid(&second));
    for _ in 0..2 {
        save(&mut second, &mut slot);
        second.assert_says("this one is not being kept");
        assert_eq!((slot, grid(&second)), (stored, own.clone()));
    }
}
