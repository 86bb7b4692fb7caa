//! Decks and maps as spreadsheets save them.

use super::*;

const DECK: &str = "1 H\n1 E\n1 L\n1 P\n3 Hunger!\n2 Fire\n2 Branches\n4 Food";
const MAP: &str = "name: Cellar\n7 moss 5 *lamp 11";

/// The deck's rows in a shape with `%` for the row's number, `@` for the card and `$` for the count.
fn rows(shape: &str) -> String {
    let row = |(line, number): (&str, usize)| {
        let (count, card) = line.split_once(' ').unwrap();
        let row = shape.replace('%', &number.to_string());
        row.replace('@', card).replace('$', count) + "\r\n"
    };
    DECK.lines().zip(1..).map(row).collect()
}

fn card_by_card(shape: &str) -> String {
    let cards = DECK.lines().flat_map(|line| {
        let (count, card) = line.split_once(' ').unwrap();
        vec![card; count.parse().unwrap()]
    });
    let row = |(card, number): (&str, usize)| {
        shape.replace('%', &number.to_string()).replace('@', card) + "\n"
    };
    cards.zip(1..).map(row).collect()
}

#[test]
fn a_decks_counts_may_have_decimals_of_either_kind() {
    let shapes = [
        ("Card;Count\n", "@;$,00"),
        ("Card;Count\n", "@;$,0"),
        ("Card,Count\n", "@,\"$,0\""),
        ("Qty\tCard\n", "$,000\t@"),
        ("", "@;$,0"),
        ("", "@,$,00"),
        ("", "$,00 @"),
        ("", "@;$,00E+00"),
    ];
    let cases = shapes.map(|(top, shape)| (format!("{top}{}", rows(shape)), ""));
    assert_all_read_as(DECK, &cases);
}

#[test]
fn a_decks_other_columns_are_skipped_and_named() {
    let shapes = [
        ("#,Card,Count\n", "%,@,$", "C1"),
        ("\"#\";\"Count\";\"Card\"\n", "%;$;@", "C1"),
        ("No.\tCard\tQty\n", "%\t@\t$", "C1"),
        (",Card,Count\n", "%,@,$", "C1"),
        ("Card #,Set name,Card,Count\n", "%,Base,@,$", "C1 C2"),
        ("Page,Type,Notes,Qty\n", "9,@,,$", "C1"),
        ("Card,#\n", "@,$", ""),
        ("# of copies,Card\n", "$,@", ""),
        ("# count, card\n", "$ @", ""),
        (
            "Card,Notes,Count\n",
            "@,\"keep dry,\n# 2 Rope\n\n\"\"new\"\"\",$",
            "C2",
        ),
        ("Card;Count;Notes\n", "@;$;5\" long, bent", "C3"),
        ("Card, Notes, Count\n", "@, \"a, “b”, c\", $", "C2"),
        ("Card,Count\n", "@,$,spare", "C3"),
        ("", "$\t@\tBase set", "C3"),
        ("", "Base set,@,$,\"two\nlines\"", "C1 C4"),
        ("", "%,@,$", "C1"),
        ("", "%. @ x$", ""),
        ("", "$ @ # 2 in the old box", ""),
    ];
    let cases = shapes.map(|(top, shape, skips)| (format!("{top}{}", rows(shape)), skips));
    assert_all_read_as(DECK, &cases);
}

#[test]
fn a_decks_sections_and_totals_are_skipped_and_named() {
    let (sheet, typed) = (rows("@,$,n/a"), rows("$ @"));
    let sheet = |from, to| format!("Card,Count,Hands\n{}", sheet.replacen(from, to, 1));
    assert_all_read_as(
        DECK,
        &[
            (sheet("H,", "LETTERS,,\nH,"), "L2"),
            (sheet("Fire", "Things to carry,,\nFire"), "L7"),
            (sheet("Food", "FOOD,,\nFood"), "L9"),
            (sheet("Hunger", "Letters Total,4,\nHunger"), "L6"),
            (sheet("Hunger", ",4,\nEvents (3),,\nHunger"), "L6 L7"),
            (sheet("Hunger", "Card,Count,Hands\n#Rope,2,\nHunger"), ""),
            (
                sheet("", "") + "Grand Total,15,\nSaved 2026-01-02,,",
                "L10 L11",
            ),
            (
                format!("Details,Values\nSaved,2026\n{}", sheet("", "")),
                "L1 L2",
            ),
            (
                format!(
                    "Letters:\n{}",
                    typed.replace("2 Fire", "== Gear ==\n2 Fire")
                ),
                "L1 L7",
            ),
            (format!("{}Sum,15", rows("@,$,-")), "L9"),
        ],
    );
}

#[test]
fn a_deck_may_have_one_card_to_a_line() {
    assert_all_read_as(
        DECK,
        &[
            (card_by_card("@"), ""),
            (card_by_card("- @"), ""),
            (card_by_card("%. @"), ""),
            (format!("ITEMS\n{}", card_by_card("@,Base set")), "C2 L1"),
            (format!("#,Card\n{}", card_by_card("%,@")), "C1"),
            (format!("Card,Notes\n{}", card_by_card("@,2 bent")), "C2"),
            (DECK.replace("1 ", "Letter "), ""),
        ],
    );
}

#[test]
fn a_doubtful_row_of_a_deck_is_refused_with_its_cause() {
    let typed = |line| format!("{DECK}\n{line}");
    let sheet = |row| format!("Card;Count;Hands\n{}{row}", rows("@;$;"));
    assert_all_refused(&[
        (sheet("Rope;2,5;"), "line 10: '2,5' is not a number"),
        (sheet("Rope;about 2;"), "line 10: 'about 2' is not a number"),
        (
            sheet("Rope;#DIV/0!;"),
            "line 10: '#DIV/0!' is a formula that failed",
        ),
        (
            sheet("Rope;2;both"),
            "line 10: 'both' is not a number of hands",
        ),
        (sheet("Rope;;"), "line 10: Rope has no count"),
        (
            sheet("Roap;2;"),
            "line 10: no card called 'Roap'; did you mean Rope?",
        ),
        (sheet("Banana;2;"), "line 10: no card called 'Banana'"),
        (sheet(";5;"), "line 10: this line names no card"),
        (
            typed("Rope 2,0"),
            "line 9: ',0' could be part of the count or the hands",
        ),
        (typed("2 Rope, 1 Gum"), "line 9: no card called 'Rope Gum'"),
        (typed("2 Rope, two hands"), "line 9: no card called"),
        (typed("two ropes"), "line 9: no card called 'two ropes'"),
        (
            rows("$,@") + "#REF!,Rope",
            "line 9: '#REF!' is a formula that failed",
        ),
        (rows("@,$") + "Rope,n/a,1", "line 9: Rope has no count"),
        (
            rows("@,$") + "Rope,2,Gum,1",
            "line 9: this line names more than one card",
        ),
        (
            card_by_card("@") + "Banana",
            "line 16: no card called 'Banana'",
        ),
    ]);
}

#[test]
fn a_map_reads_the_same_from_any_sheet() {
    let cases = [
        ("name: Cellar\nSpaces\tWord\n7\tmoss\n5\t*lamp\n11", ""),
        ("name: Cellar\nSpaces Word\n7 moss\n5 *lamp\n11", ""),
        ("Spaces,Word\nname: Cellar\n3,4\nmoss,5\n*lamp,11", ""),
        (
            "\"name: Cellar\",\"\"\n\"par:\",\"3\",\"\"\n7,moss,5,*lamp,11",
            "",
        ),
        (
            "name: Cellar\nSpaces,Word,Ink\n-,-,black\n7,moss,B\n5,lamp,P\n11,,",
            "",
        ),
        ("name: Cellar\nPosition,Word\n8,moss\n14,*lamp\n25,", ""),
        ("name: Cellar\nWord,Spaces before\nmoss,7\n*lamp,5\n,11", ""),
        ("name: Cellar\nTrack\n7 moss 5 *lamp 11", ""),
        (
            "name: Cellar\nWord;Blank spaces\n;7,00\nmoss;5,0\n*lamp;11",
            "",
        ),
        (
            "name: Cellar\n#,Spaces,Word\n1,7,moss\n2,5,*lamp\n3,11,n/a",
            "C1",
        ),
        (
            "name: Cellar\nGap,Word,Colour\n7,moss,black\n5,lamp,pink\n11,,",
            "",
        ),
        (
            "name: Cellar\nSpaces,Black,Pink\n7,moss,\n5,,lamp\n11,,\n0,,",
            "",
        ),
        ("name: Cellar\nSpaces,Wort\n7,moss\n5,*lamp\n11,", ""),
        (
            "name: Cellar\nSpaces,Word\nSTART,\n7,moss\n5,*lamp\n11,\n23,Total",
            "L3 L7",
        ),
        (
            "name: Cellar\nSpaces,Word,Notes\n7,moss,\"damp\n3 times\"\n5,*lamp,\n11",
            "C3",
        ),
        (
            "Spaces,Word,Remarks\nname:,Cellar,ok\n7,moss,ok\n5,*lamp,ok\n11,,ok",
            "C3",
        ),
        ("Cellar,\n,\nSpaces,Word\n7,moss\n5,*lamp\n11,", ""),
        (
            "Name,Cellar\nTheme,spleen\nPar,3.0\n7,moss\n5,*lamp\n11",
            "",
        ),
        ("name:;Cellar\npar:;3,00\n7,00;moss\n5,00;*lamp\n11,00", ""),
        (
            "name: Cellar,,\npar:,3.00,easy\n7.00,moss,5.0,*lamp,1.1E+01",
            "C3",
        ),
        ("name: Cellar\n1,7,moss\n2,5,*lamp\n3,11", "C1"),
        (
            "name: Cellar\n7\tmoss\tBase set\n5\t*lamp\tBase set\n11\t\tBase set",
            "C3",
        ),
        (
            "name: Cellar\npar: 3 # easy\n７ moss 5 *lamp 11 # 4 more?\nTotal: 25",
            "L4",
        ),
    ];
    assert_all_read_as(
        MAP,
        &cases.map(|(text, skipped)| (text.to_owned(), skipped)),
    );
}

#[test]
fn a_maps_sheet_may_name_its_chambers_or_have_a_row_for_each_space() {
    let chambers = "name: A\nSpaces,Word,Room\n9,mud,Hall\n3,,HALL\n8,,\"Den, upper\"";
    assert_all_read_as("name: A\n[Hall] 9 mud 3 [Den, upper] 8", &[(chambers, "")]);
    let word = |space| {
        [(8, "moss"), (14, "*lamp")]
            .into_iter()
            .find(|it| it.0 == space)
    };
    let row = |space| format!("{space},{}\n", word(space).unwrap_or_default().1);
    let spaces: String = (1..=25).map(row).collect();
    assert_all_read_as(MAP, &[(format!("name: Cellar\nSpace,Word\n{spaces}"), "")]);
}

#[test]
fn a_doubtful_row_of_a_map_is_refused_with_its_cause() {
    let cases = [
        (
            "20;mud\n8,50;moss\n3",
            "line 3: '8,50' is not a whole number of spaces",
        ),
        (
            "Spaces,Word\neight,moss\n20,",
            "line 3: 'eight' is not a whole number of spaces",
        ),
        (
            "20,mud\n#REF!,moss\n3",
            "line 3: '#REF!' is a formula that failed",
        ),
        (
            "Spaces,Word,Ink\n#REF!,mud,black\n20,mop,pink\n3,,",
            "line 3: '#REF!' is a formula that failed",
        ),
        (
            "Position,Word\n9,mud\n4,moss\n30,",
            "line 4: '4' is not a position",
        ),
        ("par: 5,5\n20", "line 2: '5,5' cannot be a par"),
    ];
    assert_all_refused(&cases.map(|(text, cause)| (format!("name: A\n{text}"), cause)));
}

#[test]
fn a_decks_letters_show_which_unknown_column_is_the_count() {
    let hands = |row: &str| {
        if row.len() < 7 || row.starts_with("Br") {
            "2"
        } else {
            ""
        }
    };
    let by_hands: String = (rows("@,%,$").lines().zip(1..))
        .map(|(row, at)| row.replace(&format!(",{at},"), &format!(",{},", hands(row))) + "\n")
        .collect();
    assert_all_read_as(
        DECK,
        &[
            (format!("Card,Hands,In the box\n{by_hands}"), ""),
            (
                format!("Name,Type,Effect,Stock\n{}", rows("@,Item,Burns,$")),
                "C2 C3",
            ),
        ],
    );
}
