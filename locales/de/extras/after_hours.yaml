grammar:
  urgent: dringend | notfall
  not_urgent: (nicht|kein) (so|sehr)? (dringend|notfall)
