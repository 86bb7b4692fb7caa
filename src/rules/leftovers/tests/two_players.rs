//! Rule 1: our variant for two.

use super::*;

fn pair() -> Party {
    let names = ["Pudd", "Crud"].map(String::from);
    Party {
        game: Game::new(setting("200"), &names).0,
    }
}

#[test]
fn the_partner_continues_the_storyteller_ends_and_then_they_change_places() {
    let mut party = pair().with_dice(1, 1, 1);
    let mut awaited = Vec::new();
    for part in ["Pudd creeps", "and hums", "but trips"] {
        party.write(part);
        awaited.extend(party.view().waiting_on());
    }
    assert_eq!(awaited, [CRUD, PUDD, CRUD]);
    assert_eq!(party.tokens(), [1, 0]);
}

#[test]
fn the_storyteller_ends_with_an_allys_words_alone() {
    let party = pair().with_tokens([3, 0, 0, 0]).with_dice(1, 1, 1);
    assert_eq!(party.view().allowance(Role::LeftAlly).words(), 1);
}

#[test]
fn a_black_word_is_still_free_only_once_in_a_sentence() {
    let last_payer = |opening| {
        let mut party = pair().owning(PUDD, "slime", Ink::Black).with_dice(1, 1, 1);
        party.write(opening);
        party.write("and hums");
        party.payers("but slime")[1]
    };
    assert_eq!(last_payer("Pudd creeps"), Ok(Payer::Black));
    assert_eq!(last_payer("Pudd licks slime"), Ok(Payer::Die));
}
