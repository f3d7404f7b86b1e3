flow: acknowledge
about: Lets an "ok" or a thumbs-up pass without a reply.
language: en
starts:
  intent: acknowledge
steps:
  let_it_pass: end
