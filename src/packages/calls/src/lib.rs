//! The calls that the Python and JavaScript packages share.
//!
//! A call has a name and a request in JSON, and gives one of the library's reports as JSON. So each
//! binding has only to carry text across, and both give the command's results. The packages' own
//! tests cover this crate.

mod call;
mod checking;
mod error;
mod explaining;
mod generating;
mod lists;
mod options;
#[cfg(any(feature = "vision", feature = "schema"))]
mod picture;
mod position;
mod rating;
mod reading;
mod showing;
mod solving;

use eureka_sudoku::Meter;

use call::{Call, Context};
pub use error::{Error, Kind};
#[cfg(feature = "vision")]
pub use picture::read_picture;
pub use reading::read_digits;

macro_rules! calls {
    ($($name:literal => $request:ty,)*) => {
        /// Answers the call of this `name`. `file` is the input of the calls that read one. All work
        /// is charged to `meter`, whose hook may cancel it.
        pub fn call(name: &str, request: &str, file: &[u8], meter: &Meter) -> Result<String, Error> {
            let context = Context { file, meter };
            match name {
                $($name => <$request>::run(request, context),)*
                _ => Err(Error::option(format_args!("there is no call {name:?}"))),
            }
        }

        /// The JSON Schema of an object that has, for each call, its `request` and its `result`.
        /// It also defines the result of `read_picture`.
        #[cfg(feature = "schema")]
        pub fn schema() -> serde_json::Value {
            let mut schema = call::Schema::new();
            $(schema.add::<$request>($name);)*
            schema.define::<picture::Picture>();
            schema.finish()
        }
    };
}

calls! {
    "read" => reading::ReadRequest,
    "grid" => reading::GridRequest,
    "convert" => reading::ConvertRequest,
    "solve" => solving::SolveRequest,
    "count" => solving::CountRequest,
    "diagnose" => solving::DiagnoseRequest,
    "explain" => explaining::ExplainRequest,
    "hint" => explaining::HintRequest,
    "steps" => explaining::StepsRequest,
    "prove" => explaining::ProveRequest,
    "backdoors" => explaining::BackdoorsRequest,
    "techniques" => explaining::TechniquesRequest,
    "check" => checking::CheckRequest,
    "verify" => checking::VerifyRequest,
    "verify-all" => checking::VerifyAllRequest,
    "rate" => rating::RateRequest,
    "generate" => generating::GenerateRequest,
    "disguise" => generating::DisguiseRequest,
    "details" => showing::DetailsRequest,
    "links" => showing::LinksRequest,
    "show" => showing::ShowRequest,
}
