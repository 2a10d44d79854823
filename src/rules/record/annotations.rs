//! What annotators write on and between steps, other than comments and side lines.

/// A word may begin or end with any run of these: `?!`, `+/-`, `=∞`. `²`, `³` and `µ` are what a
/// chess font's `⩲`, `⩱` and `∓` become in plain text.
const MARKS: &str = ",!?‼⁇⁉⁈+#†‡-=/~±∓⩲⩱²³µ∞≈□○⊙⨀⊕⨁⟳↻↑→⇆⇄⯹∆Δ△∇⌓≤≥⇔⇗⊞⟪⟫«»✕⊥";

/// Glyphs that are spelled with other characters.
const WORDS: [&str; 11] = ["N", "TN", "D", "RR", "e.p.", "<=", ">=", "->", "<=>", "/\\", "|^"];

fn is_mark(letter: char) -> bool {
    !letter.is_ascii_alphanumeric() && MARKS.contains(letter)
}

fn is_digit(letter: char) -> bool {
    letter.is_ascii_digit()
}

/// A word without its move number and its marks. It is empty if they are all that it holds.
pub fn bare_step(word: &str) -> &str {
    // `--` is a pass, which no game here has, and skipping it would change who moves.
    if word.starts_with("--") && !word.contains('+') {
        return word;
    }
    if WORDS.contains(&word) {
        return "";
    }
    // `N` marks a novelty, but after `=` a letter is a piece.
    let is_step_end = |letter| is_digit(letter) || "!?".contains(letter);
    let word = word.trim_matches(is_mark);
    let word = word.strip_suffix('N').filter(|step| step.ends_with(is_step_end)).unwrap_or(word);
    let step = without_number(word).trim_matches(is_mark);
    // A move number needs no dot, and a score such as `+0.35/18` is no step either.
    if step.chars().all(|letter| is_digit(letter) || letter == '/') { "" } else { step }
}

/// Without a leading `12.`, `12...`, `12)` or `…`.
fn without_number(word: &str) -> &str {
    const DOTS: [char; 2] = ['.', '…'];
    let after_digits = word.trim_start_matches(is_digit);
    let rest = after_digits.trim_start_matches(DOTS);
    let rest = rest.strip_prefix(')').filter(|_| after_digits.len() < word.len()).unwrap_or(rest);
    if rest.len() < after_digits.len() { rest.trim_start_matches(DOTS) } else { word }
}

/// What follows the glyph such as `$14`, or the command such as `[%clk 0:01]`, that `text` starts
/// with.
pub fn skip_glyph(text: &str) -> Option<&str> {
    if let Some(number) = text.strip_prefix('$') {
        return number.starts_with(is_digit).then(|| number.trim_start_matches(is_digit));
    }
    let is_command = ["[%", "[#]", "[]"].iter().any(|start| text.starts_with(start));
    is_command.then(|| Some(text.split_once(']')?.1))?
}
