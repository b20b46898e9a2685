//! What every call has in common.

use eureka_sudoku::Meter;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::error::Error;

/// What a call has besides its request.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub file: &'a [u8],
    pub meter: &'a Meter<'a>,
}

/// A request, and how it is answered.
pub trait Call: DeserializeOwned {
    type Output: Serialize;

    fn answer(self, context: Context) -> Result<Self::Output, Error>;

    fn run(request: &str, context: Context) -> Result<String, Error> {
        let request: Self = serde_json::from_str(request)
            .map_err(|_| Error::in_request(request, |it| serde_json::from_str::<Self>(it).err()))?;
        serde_json::to_string(&request.answer(context)?).map_err(Error::input)
    }
}

/// Declares requests. Each refuses an option that it does not know.
macro_rules! requests {
    ($($item:item)*) => {$(
        #[derive(serde::Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(rename_all = "camelCase", deny_unknown_fields)]
        $item
    )*};
}

/// Declares options that choose among names, which are the command's.
macro_rules! choices {
    ($($item:item)*) => {$(
        #[derive(Clone, Copy, Default, serde::Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(rename_all = "kebab-case")]
        $item
    )*};
}

/// Declares results that the library has no report for.
macro_rules! results {
    ($($item:item)*) => {$(
        #[derive(serde::Serialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        $item
    )*};
}

pub(crate) use {choices, requests, results};

/// Gathers the schemas of the calls.
#[cfg(feature = "schema")]
pub struct Schema {
    requests: schemars::SchemaGenerator,
    results: schemars::SchemaGenerator,
    calls: serde_json::Map<String, serde_json::Value>,
}

#[cfg(feature = "schema")]
impl Schema {
    pub fn new() -> Self {
        let settings = schemars::generate::SchemaSettings::draft07();
        let (requests, results) = (settings.clone().for_deserialize(), settings.for_serialize());
        Self { requests: requests.into(), results: results.into(), calls: Default::default() }
    }

    pub fn add<C: Call<Output: schemars::JsonSchema> + schemars::JsonSchema>(
        &mut self,
        name: &str,
    ) {
        let (request, result) =
            (self.requests.subschema_for::<C>(), self.results.subschema_for::<C::Output>());
        let properties = serde_json::json!({"request": request, "result": result});
        let call = serde_json::json!({"properties": properties, "required": ["request", "result"]});
        self.calls.insert(name.to_owned(), call);
    }

    /// Adds a result that belongs to no call.
    pub fn define<T: schemars::JsonSchema>(&mut self) {
        self.results.subschema_for::<T>();
    }

    /// A type that stands both in requests and in results has the same schema in each.
    pub fn finish(mut self) -> serde_json::Value {
        let mut definitions = self.requests.take_definitions(true);
        definitions.extend(self.results.take_definitions(true));
        let names = Vec::from_iter(self.calls.keys());
        serde_json::json!({"properties": self.calls, "required": names, "definitions": definitions})
    }
}
