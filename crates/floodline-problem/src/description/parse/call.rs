//! The line of `call`.

use floodline_base::Result;
use floodline_base::words::say;
use toml::Spanned;

use super::expressions::Parser;
use super::tokens::{Token, Tokens};
use crate::ProblemFile;
use crate::description::call::{Argument, Call};
use crate::description::expression::{BlockId, Level};
use crate::description::layout::Layout;

pub fn call(file: &ProblemFile<'_>, layout: &Layout, text: &Spanned<String>) -> Result<Call> {
    let number = file.lines_of(text).next().map_or(0, |(number, _)| number);
    let tokens = &mut Tokens::of(number, text.get_ref())?;
    // The name goes into source code in four languages.
    let function = match tokens.peek() {
        Some(Token::Name(name))
            if name.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'_') =>
        {
            name.to_owned()
        }
        _ => {
            let message = say!(
                "expected a call, such as solution(N, A)",
                "solution(N, A) 같은 호출이 와야 합니다"
            );
            return Err(file.refuse(text.span(), message));
        }
    };
    tokens.at += 1;
    tokens.expect("(")?;
    let arguments = Parser { layout, tokens }.list(argument)?;
    tokens.expect(")")?;
    tokens.finish().map(|()| Call { function, arguments })
}

fn argument(parser: &mut Parser<'_, '_>) -> Result<Argument> {
    let (layout, start) = (parser.layout, parser.tokens.at);
    if !parser.tokens.take("[") {
        return parser.variable().map(Argument::Name);
    }
    let parts = parser.list(argument)?;
    parser.tokens.expect("]")?;
    // Beside a name of a repeat, one of a repeat within that is a list.
    let blocks = || parts.iter().map(|part| part.block(layout));
    let block = blocks().min().unwrap_or(BlockId::ROOT);
    if blocks().all(|other| layout.encloses(Level::rows_of(block), Level::rows_of(other))) {
        return Ok(Argument::List(parts, block));
    }
    Err(parser.refuse_from(
        start,
        say!("these names belong to different repeats", "서로 다른 반복에 속한 이름입니다"),
    ))
}
