# The labels of Slack's buttons, by reply. One that comes out empty hides its button.
yes: "Yes"
no: "No"
change: Change
more: "{% if more is not false %}More times{% endif %}"
waitlist: "{% if wanted %}Join the waitlist{% endif %}"
extend: "{% if hold and hold.can_extend %}More time{% endif %}"
all: All of them
skip: Skip
reschedule: Move it
