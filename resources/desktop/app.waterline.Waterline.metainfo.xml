<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.waterline.Waterline</id>
  <name>Waterline</name>
  <summary>Decide where to run AI workloads</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Waterline prices public cloud, your own hardware, a dedicated private cloud and the best mix of them
      for the same hourly GPU demand. It shows where each breaks even and how sure the answer is, and
      writes a PDF for management and a workbook for finance. It uses no network.
    </p>
  </description>
  <launchable type="desktop-id">waterline.desktop</launchable>
  <provides>
    <binary>waterline</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
