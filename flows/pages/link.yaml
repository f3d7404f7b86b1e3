# What a page that a flow has made says once it is no longer open.
answered: Thank you. We have your answer.
over: This link has been used, or has expired.
