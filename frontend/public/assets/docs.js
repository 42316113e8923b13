// Starts Swagger UI on the API's page.

// Its link to an operation lies inside that operation's button, which also sets the address.
const withoutNestedLinks = ({ React }) => ({
  components: { DeepLink: ({ text }) => React.createElement("span", null, text) },
});

globalThis.SwaggerUIBundle({
  url: "openapi.json",
  dom_id: "#swagger-ui",
  deepLinking: true,
  plugins: [withoutNestedLinks],
  syntaxHighlight: false, // its colours are too faint
  validatorUrl: null, // its default is another host
});

const root = document.getElementById("swagger-ui");

function setOnAll(selector, attribute, valueFor) {
  for (const element of root.querySelectorAll(`${selector}:not([${attribute}])`))
    element.setAttribute(attribute, valueFor(element));
}

const fieldName = (field) =>
  field.closest("[data-param-name], [data-property-name]")?.querySelector(".parameter__name")
    ?.textContent ?? (field.matches("select") ? "Example" : "Request body");

/** Adds what Swagger UI leaves out for keyboards and screen readers. */
function complete() {
  setOnAll(":is(select, textarea, .parameters input)", "aria-label", fieldName);
  setOnAll(".opblock pre", "tabindex", () => 0);
  setOnAll(".information-container", "role", () => "banner");
  setOnAll(":is(.opblock-tag, .models > h4)", "aria-level", () => 2);
  setOnAll(".opblock :is(h4, h5)", "aria-level", () => 3);
  for (const table of root.querySelectorAll("table[role=region]")) table.removeAttribute("role");
}

new MutationObserver(complete).observe(root, { subtree: true, childList: true });
