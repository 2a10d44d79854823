//! Checks requests and payloads against Discord's OpenAPI description, where a copy lies beside the project.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, LazyLock, OnceLock};

use boon::{Compiler, SchemaIndex, Schemas};
use qipan::sandbox::Check;
use serde_json::{Value, json};

const ROOT: &str = "urn:qipan:schema";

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

/// Panics unless a value has the schema of this name, or if the description is absent.
#[track_caller]
pub fn assert_conforms(name: &str, value: &Value) {
    thread_local! {
        static COMPILER: RefCell<(Compiler, Schemas)> = RefCell::new({
            let spec = SPEC.as_ref().expect("the description lies beside the project");
            (spec.compiler_of(json!({})), Schemas::new())
        });
    }
    let error = COMPILER.with_borrow_mut(|(compiler, schemas)| {
        let root = compiler.compile(&format!("{ROOT}#/components/schemas/{name}"), schemas);
        schemas.validate(value, root.unwrap()).err().map(|error| format!("{error:#}"))
    });
    assert!(error.is_none(), "{value}\nis no {name}: {}", error.unwrap());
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
        let content = &self.document["paths"][route][method]["requestBody"]["content"];
        let schema = content["application/json"].get("schema")?;
        let validator = self.validators.get(&(method.into(), route.into()))?;
        Some(validator.get_or_init(|| {
            let mut schemas = Schemas::new();
            let root = self.compiler_of(schema.clone()).compile(ROOT, &mut schemas);
            (schemas, root.expect("the description compiles"))
        }))
    }

    fn compiler_of(&self, mut schema: Value) -> Compiler {
        schema["components"] = json!({ "schemas": self.document["components"]["schemas"] });
        let mut compiler = Compiler::new();
        compiler.add_resource(ROOT, schema).unwrap();
        compiler
    }
}
