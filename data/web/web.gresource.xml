<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/web">
    <file>board.js</file>
    <file>lesson.js</file>
    <file>number.js</file>
    <file>page.css</file>
    <file>page.html</file>
    <file>record.js</file>
  </gresource>
</gresources>
