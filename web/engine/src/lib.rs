//! All that the site knows of problems and of judging. The page sends one request, and gets one reply;
//! `web/src/engine/messages.ts` has their types. Meanwhile the judge asks the page for each run.

#![cfg(target_family = "wasm")]

mod board;
mod course;
mod host;
mod judging;
mod own;
mod program;
mod timing;

use floodline_base::words::Locale;
use floodline_base::{Failure, Result};
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
struct Envelope {
    locale: Locale,
    request: Request,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Request {
    Course {},
    Problem { number: u32 },
    Board(board::Request),
    Describe(own::Page),
    Check(own::Problem),
    Judge(judging::Request),
}

fn reply(Envelope { locale, request }: Envelope) -> Value {
    let result = match request {
        Request::Course {} => course::list(),
        Request::Problem { number } => course::problem(number, locale),
        Request::Board(request) => board::reply(request, locale),
        Request::Describe(page) => own::describe(&page, locale),
        Request::Check(problem) => problem.check(locale),
        Request::Judge(request) => judging::reply(request, locale),
    };
    result.map_or_else(
        |failure| json!({ "failure": failure_data(&failure, locale) }),
        |it| json!({ "value": it }),
    )
}

fn failure_data(failure: &Failure, locale: Locale) -> Value {
    let message = failure.message().get(locale);
    json!({ "text": failure.plain_text(locale), "message": message, "line": failure.line() })
}

fn serve() -> Result<()> {
    let envelope = host::ask(&json!({ "request": {} }))?;
    host::ask(&json!({ "reply": reply(envelope) }))
}
