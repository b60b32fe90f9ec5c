sentences.yaml: [person, person/another, details, go-on/how-long, go-on/who-lives-here, rule-out/yes, no-limit, skip-journal/once]
tables.yaml: [introductions, asking]
lines/rules.yaml:
  - lines > journal > taken-as-story
  - lines > journal > aside
  - lines > journal > still-open
  - lines > journal > theme
  - lines > journal > theme-beside
  - lines > journal > theme-stays
  - lines > journal > no-theme
  - lines > explain > which-words
  - lines > refuse > question
  - lines > refuse > order
  - lines > refuse > no-name
  - lines > refuse > no-details
  - lines > refuse > not-written
  - lines > part > change
  - lines > example > details
