//! `gridkata explain`

use std::path::{Path, PathBuf};

use gridkata_core::failure::{Failure, Result, cause, shown};
use gridkata_core::grid::Cell;
use gridkata_core::text::{Lang, printable, text};
use gridkata_core::trace::Trace;

use super::problem::ProblemArg;
use super::values::BadValue;
use crate::files::{InputFile, write_whole};
use crate::render::html::{self, Page};
use crate::render::terminal::{self, Screen};
use crate::render::{Block, json, raster};
use crate::status::Status;
use crate::terminal::console;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridkata explain swan-lake lake.txt
  gridkata explain budget-walk map.txt --cell 3,4 --json
  gridkata generate rain-dance | gridkata explain rain-dance --output rain.html

On a terminal this opens a player, which lists its keys. On a pipe it prints the frames.")]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArg,
    /// The input [default: standard input]
    file: Option<PathBuf>,
    /// Follow one cell: its history, and the route to it. Rows and columns count from 1
    #[arg(long, value_name = "ROW,COL", value_parser = parse_cell, allow_hyphen_values = true)]
    cell: Option<Cell>,
    /// Print JSON: the answer, the steps and the route
    #[arg(long)]
    json: bool,
    /// Write a page (.html), an animation (.gif) or the last frame (.png)
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

fn parse_cell(typed: &str) -> Result<Cell, BadValue> {
    let form = || BadValue(text!("write ROW,COL, such as 3,4", "3,4처럼 행,열 꼴로 적으세요"));
    let index = |number: &str| match number.trim().parse::<i64>() {
        Ok(..=0) => Err(BadValue(text!(
            "it is off the grid: rows and columns count from 1",
            "격자 밖입니다. 행과 열은 1부터 셉니다"
        ))),
        Ok(number) => usize::try_from(number - 1).map_err(|_| form()),
        Err(_) => Err(form()),
    };
    let (row, col) = typed.split_once(',').ok_or_else(form)?;
    Ok((index(row)?, index(col)?))
}

#[derive(Clone, Copy)]
enum Format {
    Html,
    Gif,
    Png,
}

impl Format {
    fn of(path: &Path) -> Result<Self> {
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        let message = match &*extension.to_lowercase() {
            "html" | "htm" => return Ok(Self::Html),
            "gif" => return Ok(Self::Gif),
            "png" => return Ok(Self::Png),
            "" => text!("the name has no extension", "파일 이름에 확장자가 없습니다"),
            _ => {
                let extension = printable(&extension);
                text!("unknown extension `.{extension}`", "알 수 없는 확장자입니다: `.{extension}`")
            }
        };
        Err(Failure::new(message).in_file(path).help(text!(
            "use .html for a page, .gif for an animation or .png for the last frame",
            "웹 페이지는 .html, 움직이는 그림은 .gif, 마지막 장면은 .png로 저장하세요"
        )))
    }
}

pub fn run(args: &Args, lang: Lang) -> Result<Status> {
    let problem = args.problem.find()?;
    let output = args.output.as_deref();
    let format = output.map(Format::of).transpose()?;
    let mut input = InputFile::open(args.file.as_deref(), lang)?;
    let mut trace = problem.explain(&mut input.reader).map_err(|fault| input.blame(fault))?;
    if let Some(cell) = args.cell {
        trace.point_at(cell)?;
    }

    if let Some((path, format)) = output.zip(format) {
        let title = printable(problem.manifest().title.get(lang));
        let contents = match format {
            Format::Html => page(&trace, title, args.file.as_deref(), lang).into_bytes(),
            Format::Png => raster::png(&trace, &title, lang),
            Format::Gif => {
                let (gif, omission) = raster::gif(&trace, &title, lang);
                omission.inspect(|notice| console::warn(lang, notice));
                gif
            }
        };
        write_whole(path, &contents)?;
        let path = shown(path);
        console::eprint(text!("Wrote {path}\n", "{path} 파일에 저장했습니다.\n").get(lang));
    }
    if args.json {
        console::print_data(json::document(&trace, problem.id(), lang))?;
    } else if output.is_none() {
        show(&trace, lang)?;
    }
    Ok(Status::Success)
}

fn page(trace: &Trace, title: String, file: Option<&Path>, lang: Lang) -> String {
    // The folder is left out: the page may be published.
    let name = file.filter(|path| path.as_os_str() != "-").and_then(Path::file_name);
    let name = name.map_or(String::new(), |name| format!("{} · ", shown(name.as_ref())));
    let subtitle = format!("{name}{} × {}", trace.size.rows, trace.size.cols);
    html::page(Some(trace), &Page { title, subtitle, blocks: vec![Block::Player] }, lang)
}

fn show(trace: &Trace, lang: Lang) -> Result<()> {
    let Some(screen) = Screen::take() else {
        return console::print(&terminal::frames(trace, lang));
    };
    terminal::play(&screen, trace, lang).map_err(|error| {
        let cause = cause(&error);
        Failure::new(
            text!("cannot use the terminal: {cause}", "터미널을 쓸 수 없습니다: {cause}"; cause),
        )
    })?;
    drop(screen);
    // The answer stays in sight after the player has gone.
    console::print_data(format!("{}\n", trace.frames[trace.last_frame()].caption.get(lang)))
}
