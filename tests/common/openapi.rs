//! Checks requests against Discord's OpenAPI description, where a copy lies beside the project.

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, LazyLock, OnceLock};

use boon::{Compiler, SchemaIndex, Schemas};
use qipan::sandbox::Check;
use serde_json::{Value, json};

struct Spec {
    document: Value,
    /// By method and route. Each is compiled when first needed, since most never are.
    validators: HashMap<(String, String), OnceLock<(Schemas, SchemaIndex)>>,
}

static SPEC: LazyLock<Option<Spec>> = LazyLock::new(Spec::load);

/// The value for `Config::check`; `None` if the description is absent.
pub fn check() -> Option<Check> {
    let spec = SPEC.as_ref()?;
    Some(Arc::new(|method, route, body| {
        let validator = spec.validator(&method.to_lowercase(), route);
        let (schemas, root) = validator.ok_or("OpenAPI: this route takes no JSON")?;
        let describe = |error| format!("OpenAPI: {error:#}").chars().take(2000).collect();
        schemas.validate(body, *root).map_err(describe)
    }))
}

impl Spec {
    fn load() -> Option<Self> {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/discord/openapi.json");
        let text = std::fs::read(path).ok()?;
        let mut document: Value = serde_json::from_slice(&text).expect("openapi.json is JSON");
        // Discord's documentation wins over the description, and allows both of these.
        let schemas = &mut document["components"]["schemas"];
        schemas["MessageAttachmentRequest"]["properties"]["id"] =
            json!({ "type": ["string", "integer"] });
        schemas["ApplicationCommandUpdateRequest"]["properties"]["default_member_permissions"] =
            json!({ "type": ["string", "null"] });
        let mut validators = HashMap::new();
        for (route, methods) in document["paths"].as_object()? {
            for method in methods.as_object()?.keys() {
                validators.insert((method.clone(), route.clone()), OnceLock::new());
            }
        }
        Some(Self { document, validators })
    }

    fn validator(&self, method: &str, route: &str) -> Option<&(Schemas, SchemaIndex)> {
        const NAME: &str = "urn:qipan:request";
        let content = &self.document["paths"][route][method]["requestBody"]["content"];
        let schema = content["application/json"].get("schema")?;
        Some(self.validators.get(&(method.into(), route.into()))?.get_or_init(|| {
            let mut schema = schema.clone();
            schema["components"] = json!({ "schemas": self.document["components"]["schemas"] });
            let (mut compiler, mut schemas) = (Compiler::new(), Schemas::new());
            compiler.add_resource(NAME, schema).unwrap();
            let root = compiler.compile(NAME, &mut schemas).expect("the description compiles");
            (schemas, root)
        }))
    }
}
