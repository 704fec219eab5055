<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- The format requires a domain and a home page. Leaven has neither, so it uses one reserved for examples. -->
  <id>org.example.leaven</id>
  <url type="homepage">https://example.org/leaven</url>
  <name>Leaven</name>
  <summary>Find topics in short texts</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Tweets, tickets, survey answers and headlines are too sparse for an ordinary topic model, so Leaven first
      expands each with related words. Open a spreadsheet, press Run, read the texts beside their topics, and export
      a report. Everything runs offline.
    </p>
  </description>
  <launchable type="desktop-id">org.example.leaven.desktop</launchable>
  <provides>
    <binary>leaven</binary>
    <binary>leaven-cli</binary>
    <mediatype>application/x-leaven-project</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2027-01-02"/>
  </releases>
</component>
