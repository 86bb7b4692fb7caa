//! Tokens: rules 22 to 25.

use super::*;

#[test]
fn rule_22_each_word_written_from_a_blank_earns_a_token_after_the_sentence() {
    for (opening, earned) in [("Pudd", 0), ("Pudd goo a", 1), ("a b c d e", 3)] {
        let mut party = party()
            .owning(PUDD, "goo", Ink::Black)
            .with_tokens([2, 0, 0, 0])
            .with_dice(3, 1, 1);
        assert_eq!(party.view().preview(opening, &[]).earns, earned);
        party.write(opening);
        party.write("a");
        assert_eq!(party.tokens(), [2, 0, 0, 0]);
        party.write("a");
        assert_eq!(party.tokens(), [2 + earned, 0, 0, 0]);
    }
}

#[test]
fn rule_23_after_a_bust_the_monster_gets_the_tokens_and_they_give_no_words() {
    let mut party = party().with_monster(5).with_dice(2, 0, 4);
    assert_eq!(party.view().allowance(Role::Storyteller).words(), 2);
    party.sentence(["The Monster wakes up", "", ""]);
    assert_eq!(
        (party.view().position.monster, party.tokens()),
        (7, vec![0; 4])
    );
}

#[test]
fn rule_24_a_gift_out_of_turn_gives_its_word_at_once() {
    let mut party = party().with_tokens([0, 0, 3, 0]).with_dice(1, 0, 0);
    assert_eq!(party.refusal(PUDD, write("a b")), Refusal::TooManyWords(1));
    party.play(CLIK, give(PUDD, 1));
    party.write("a b");
    party.play(PUDD, give(CRUD, 1));
    assert_eq!(
        (party.track(), party.tokens()),
        ("a b".into(), vec![0, 1, 2, 0])
    );
    assert!(!give(PUDD, 1).is_turn_decision() && Action::Pass.is_turn_decision());
}

#[test]
fn rule_25_a_gift_may_not_take_its_receiver_above_nine() {
    let mut party = party().with_tokens([5, 7, 0, 0]);
    assert_eq!(
        party.refusal(PUDD, give(CRUD, 3)),
        Refusal::NoRoom {
            name: "Crud".into(),
            room: 2
        }
    );
    assert_eq!(party.refusal(PUDD, give(CLIK, 6)), Refusal::TooFewTokens(5));
    assert_eq!(party.refusal(PUDD, give(CLIK, 0)), Refusal::EmptyGift);
    assert_eq!(party.refusal(PUDD, give(PUDD, 1)), Refusal::GiftToSelf);
    assert_eq!(party.refusal(PUDD, give(Seat(4), 1)), Refusal::NoSuchSeat);
    party.play(PUDD, give(CRUD, 2));
    assert_eq!(party.tokens(), [3, 9, 0, 0]);
}
