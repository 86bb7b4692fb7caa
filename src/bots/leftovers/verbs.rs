//! Just enough English verbs to keep to the tense that a person began in.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tense {
    /// "Step creeps".
    Present,
    /// "We creep".
    Plain,
    Past,
}

const IRREGULAR: &str = "\
    be:was beat:beat become:became begin:began bend:bent bite:bit blow:blew break:broke \
    bring:brought build:built buy:bought catch:caught choose:chose cling:clung come:came \
    creep:crept cut:cut dig:dug do:did draw:drew drink:drank drive:drove eat:ate fall:fell \
    feed:fed feel:felt fight:fought find:found flee:fled fling:flung fly:flew forget:forgot \
    forgive:forgave freeze:froze get:got give:gave go:went grow:grew hang:hung have:had hear:heard \
    hide:hid hit:hit hold:held keep:kept kneel:knelt know:knew lay:laid lead:led leap:leapt \
    leave:left lend:lent let:let light:lit lose:lost make:made meet:met mistake:mistook \
    overdo:overdid panic:panicked pay:paid prefer:preferred put:put read:read regret:regretted \
    ride:rode ring:rang rise:rose run:ran say:said see:saw sell:sold send:sent set:set shake:shook \
    shoot:shot shrink:shrank shut:shut sing:sang sink:sank sit:sat slay:slew sleep:slept \
    slide:slid slink:slunk speak:spoke spend:spent spin:spun spit:spat spring:sprang \
    squat:squatted stand:stood steal:stole stick:stuck sting:stung stride:strode strike:struck \
    swear:swore sweep:swept swim:swam swing:swung take:took teach:taught tear:tore tell:told \
    think:thought throw:threw tread:trod tunnel:tunnelled understand:understood upset:upset \
    wake:woke wear:wore weave:wove weep:wept win:won wring:wrung write:wrote yodel:yodelled";

fn irregular() -> impl Iterator<Item = (&'static str, &'static str)> {
    IRREGULAR.split(' ').filter_map(|pair| pair.split_once(':'))
}

fn is_vowel(c: char) -> bool {
    matches!(c, 'a' | 'e' | 'i' | 'o' | 'u')
}

pub fn conjugate(verb: &str, tense: Tense) -> String {
    let before_y = verb
        .strip_suffix('y')
        .filter(|stem| !stem.ends_with(is_vowel));
    let hisses =
        verb.ends_with(['s', 'x', 'z', 'o']) || verb.ends_with("sh") || verb.ends_with("ch");
    match (tense, verb, before_y) {
        (Tense::Plain, ..) => verb.to_owned(),
        (Tense::Present, "be", _) => "is".to_owned(),
        (Tense::Present, "have", _) => "has".to_owned(),
        (Tense::Present, _, Some(stem)) => format!("{stem}ies"),
        (Tense::Present, ..) => format!("{verb}{}", if hisses { "es" } else { "s" }),
        (Tense::Past, ..) => match irregular().find(|(plain, _)| *plain == verb) {
            Some((_, past)) => past.to_owned(),
            None => before_y.map_or_else(|| regular_past(verb), |stem| format!("{stem}ied")),
        },
    }
}

fn regular_past(verb: &str) -> String {
    // One vowel before one last consonant doubles it, as in "slipped".
    let after_first_vowel = verb.split_once(is_vowel).map_or("", |(_, rest)| rest);
    let doubles = after_first_vowel.len() == 1 && !verb.ends_with(['e', 'o', 'w', 'x', 'y']);
    let doubled = if doubles { after_first_vowel } else { "" };
    format!("{}{doubled}ed", verb.strip_suffix('e').unwrap_or(verb))
}

/// The tense of a lower-case word, if it looks like a verb.
pub fn tense_of(word: &str) -> Option<Tense> {
    let is_past = word.len() > 4 && word.ends_with("ed") && !word.ends_with("eed");
    if is_past || word == "were" || irregular().any(|(_, past)| past == word) {
        return Some(Tense::Past);
    }
    let stem = word.strip_suffix('s')?;
    let is_verb = !stem.ends_with(['s', 'u', '\'', '’']) && !["as", "his", "this"].contains(&word);
    is_verb.then_some(Tense::Present)
}

/// Whether a noun such as "rubber ducks" or "cup of tea" takes a plural verb.
pub fn is_plural(noun: &str) -> bool {
    let head = noun.split(" of ").next().unwrap_or(noun);
    let head = head.rsplit(' ').next().unwrap_or(head);
    let is_among = |words: &str| words.split(' ').any(|word| word == head);
    match head.strip_suffix('s') {
        Some(stem) => !stem.ends_with(['s', 'u', 'i']) && !is_among("gas lens chaos canvas news"),
        None => is_among("teeth geese mice lice feet men women children people police"),
    }
}
