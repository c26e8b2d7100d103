/* global Language, byId */
"use strict";

Language.use(JSON.parse(byId("catalogue").textContent || ""));
Language.fill(document);
