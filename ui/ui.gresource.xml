<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/ui">
    <file>coach.ui</file>
    <file>dialog.ui</file>
    <file>history.ui</file>
    <file>presenter.ui</file>
    <file>setup.ui</file>
    <file>stage.ui</file>
    <file>style.css</file>
    <file>verdict-card.ui</file>
    <file>window.ui</file>
  </gresource>
</gresources>
