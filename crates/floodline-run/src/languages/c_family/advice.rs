//! What to say of a C or C++ source that does not compile, or not in the usual way.

use floodline_base::Result;
use floodline_base::words::{Text, say};

use super::command::{Build, Standard};
use super::dialect::{Dialect, microsoft_only};
use super::headers::Headers;
use crate::build::{BuildFolder, Outcome};

/// `message` is the compiler's.
pub fn refusal(
    folder: &BuildFolder,
    headers: &Headers,
    build: Build,
    message: String,
) -> Result<Outcome> {
    if let Some(failure) = Dialect::of(&folder.toolchain).shortcoming(&message) {
        return Ok(Outcome::Unable(failure));
    }
    if let Some(failure) = headers.lack(&folder.source_path, &message) {
        return Err(failure);
    }
    const CPP_SIGNS: [&str; 6] =
        ["using namespace", "std::", "<iostream>", "<bits/", "<cstdio>", "<queue>"];
    let advice = if message.contains("ld.exe")
        && !folder.toolchain.tool.to_string_lossy().is_ascii()
    {
        // Installing it again in the same place would not help.
        Some(say!(
            "MinGW does not work in a folder with a name outside ASCII. Run `pip install ziglang`, \
             or move MinGW to C:\\mingw64 and put its bin folder on the PATH",
            "MinGW는 경로에 한글이 있으면 동작하지 않습니다. `pip install ziglang`을 실행하거나, \
             MinGW를 C:\\mingw64로 옮기고 그 안의 bin 폴더를 PATH에 넣으세요"
        ))
    } else if !build.is_cpp() && CPP_SIGNS.iter().any(|sign| folder.source.text.contains(sign)) {
        Some(say!(
            "This is C++, but it was built as C. Name the file .cpp, or add --language cpp.",
            "C++ 코드를 C로 컴파일했습니다. 확장자를 .cpp로 바꾸거나 --language cpp를 붙이세요."
        ))
    } else {
        microsoft_only(|name| message.contains(name))
    };
    Ok(Outcome::Refused { message, advice })
}

pub fn what_it_needed(build: Build, usual: Standard) -> Text {
    let (name, usual) = (build.standard.name, usual.name);
    match build.has_everything {
        true => say!(
            "it builds here only after <bits/stdc++.h>. The site's GCC may not need that; if it \
             refuses the source, add that #include",
            "여기서는 <bits/stdc++.h>를 넣어야 컴파일됩니다. 채점 사이트의 GCC에서는 없어도 될 수 \
             있지만, 컴파일 에러가 나면 이 #include를 넣으세요"
        ),
        false => say!(
            "the source compiles as {name} but not as {usual}: choose {name} when you submit it",
            "{usual}에서는 컴파일되지 않고 {name}에서 컴파일됩니다. 제출할 때 언어를 확인하세요",
        ),
    }
}
